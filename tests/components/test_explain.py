from typer.testing import CliRunner

from hypospacy.cli import app


def test_explain_shows_readings_cues_and_three_verdicts():
    result = CliRunner().invoke(
        app, ["explain", "No lows before [red]\x1b[2J today, when my sugar was 48."], env={"COLUMNS": "140"}
    )
    assert result.exit_code == 0
    for part in ("mg/dL (inferred)", 'negated: "No" (negated.no)', "keyword", "ADA level 2", "hybrid", "[red]"):
        assert part in result.output
    assert "\x1b[2J" not in result.output
    assert "found no mention" not in result.output


def test_explain_says_when_nothing_is_found():
    assert "found no mention and no glucose reading" in CliRunner().invoke(app, ["explain", "See you Monday."]).output
