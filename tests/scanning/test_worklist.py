import pytest

from hypospacy.reports.pages import highlight
from hypospacy.reports.worklist import Worklist
from hypospacy.scanning.inbox import Message

MARKUP = "<img src=x onerror=\"document.title='ran'\"></p><script>document.title='ran'</script>"


def message(number, text):
    return Message(number, f"m{number}", text, f"Patient {number}", None, None, False, None, None, {})


@pytest.fixture
def show(browser):
    """Opens a file, and checks at the end that it asked for nothing else and raised nothing."""
    with browser.new_page() as page:
        requests, errors = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        yield lambda path: page.goto(path.as_uri()) and page
        assert (len(requests), errors) == (1, [])


def test_highlight_escapes_and_merges():
    assert highlight("a<b>c&", [(2, 4), (1, 3)]) == "a<mark>&lt;b&gt;</mark>c&amp;"


def test_the_most_urgent_come_first(scanner):
    worklist, low = Worklist(), scanner("My sugar was 48.")
    grades = [(1, 0.6, False), (None, 0.6, False), (1, 0.9, False), (2, 0.1, False), (3, 0.1, False), (1, 0.1, True)]
    for number, (level, score, ongoing) in enumerate(grades):
        worklist.add(message(number, ""), low | {"level": level, "score": score, "ongoing": ongoing})
    assert [entry.number for entry in sorted(worklist.flagged, key=lambda entry: entry.urgency)] == [5, 4, 3, 2, 1, 0]


def test_a_nurse_can_work_the_page(scan, table, folder, show):
    table(
        ["id", "patient", "time", "text"],
        ["m1", "Ann", "08:00", "All is well with me today. " * 60 + "On Sunday my sugar was 62."],
        ["m2", MARKUP, "09:00", f"On Sunday my sugar was 48. {MARKUP}"],
        ["m3", "Cy", "10:00", "Please refill my metformin."],
        ["m4", "Di", "11:00", "Anoche se me bajó mucho el azúcar y me sentí muy mareada."],
    )
    scan("in.csv -o out.html")
    page = show(folder / "out.html")
    shown = page.locator("article:visible .id")
    assert shown.all_text_contents() == ["m2", "m1", "m4"]
    assert page.title() == "Hypoglycemia worklist"
    first = page.locator("article").first.text_content()
    assert all(part in first for part in (MARKUP, "09:00", "Level 2", "48 mg/dL", "verdict."))
    assert page.locator("mark:visible").all_text_contents() == ["48", "62"]

    page.get_by_role("button", name="Not assessed").click()
    assert shown.all_text_contents() == ["m4"]
    page.get_by_role("button", name="All").click()
    page.get_by_role("searchbox").fill("SUNDAY ann")
    assert shown.all_text_contents() == ["m1"]

    page.emulate_media(media="print")
    assert page.locator("nav").is_hidden()
    assert page.get_by_text("Filtered: showing 1 of 3.").is_visible()


def test_five_thousand_flagged_messages(scanner, tmp_path, show):
    worklist, low = Worklist(), scanner("My sugar was 48.")
    for number in range(5000):
        worklist.add(message(number, "My sugar was 48."), low)
    (tmp_path / "out.html").write_text(worklist.page("inbox", scanner.stamp), encoding="utf-8")
    page = show(tmp_path / "out.html")
    page.fill("input", "m4999")
    assert page.text_content("#count") == "Filtered: showing 1 of 5000."
