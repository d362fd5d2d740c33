import pytest

GREEDY = "ignore: [{id: site.greedy, phrases: 'meter said #'}]"


@pytest.fixture
def scan_with(scan, table, folder):
    def run(rules, mode):
        table(["text"], ["Zelda's sugar was 48."])
        (folder / "mine").mkdir()
        (folder / "mine/site.yaml").write_text(rules, encoding="utf-8")
        return scan("in.csv -o out.jsonl --rules mine", mode=mode)

    return run


@pytest.mark.parametrize("mode", ["rules", "hybrid"])
def test_rules_that_miss_a_severe_case_scan_after_a_warning(scan_with, written, mode):
    result = scan_with(GREEDY, mode)
    assert result.stderr.startswith("Warning: The rules in mine miss ")
    assert "severe cases, because of site.greedy (site.yaml:1)" in result.stderr
    assert "Used the site rules in mine. They miss severe cases" in result.stderr
    assert "Zelda" not in result.output
    assert written("flagged") == [(True,)]


def test_sound_rules_are_only_named(scan_with, scan):
    said = scan_with("lists: {meter: [blippo]}", "rules").stderr
    assert "Used the site rules in mine.\n" in said
    assert "severe" not in said
    assert "site rules" not in scan("in.csv").stderr
