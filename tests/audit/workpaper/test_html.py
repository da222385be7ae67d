"""The page, driven in headless Chromium."""

import shutil
from dataclasses import replace

import pytest

from finspan.audit.workpaper.write import write_workpaper
from finspan.reports.note import Note

playwright = pytest.importorskip("playwright.sync_api", reason="pip install playwright")

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-background-networking", "--disable-component-update", "--disable-gpu",
    "--disable-quic", "--disable-sync", "--no-first-run",
]  # fmt: skip


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip(f"none of {', '.join(BROWSERS)} is on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a review's page, which must make no request and log no error."""
    address = (tmp_path / "workpaper.html").as_uri()
    requests, errors = [], []

    def show(review, *, width=1400, fragment="", **options):
        write_workpaper(review, tmp_path)
        page = browser.new_page(viewport={"width": width, "height": 800}, **options)
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))
        page.goto(address + fragment)
        return page

    yield show
    for context in browser.contexts:
        context.close()
    assert (requests, errors) == ([address], [])


def listed(page):
    return page.locator(".entry:visible .item").all_text_contents()


def selected(page):
    return page.text_content("#selection .item")


def test_selecting_an_amount_shows_its_comparison(show, make_review):
    page = show(make_review())
    assert listed(page) == ["Rückstellungen", "Mieten", "Bürgschaften", "Vorräte", "Kasse"]
    assert selected(page) == "Rückstellungen"
    page.click(".mark:has-text('TEUR 334')")
    assert page.locator("#selection dd").all_text_contents()[:6] == [
        "334.000 EUR", "334.120,50 EUR", "−120,50 EUR", "500 EUR", "Verglichen.",
        "Bilanz, Tabelle 1, Zeile 1, Spalte 2",
    ]  # fmt: skip
    page.click("#selection .source")
    assert page.inner_text(".cited").split() == ["Vorräte", "334.120,50"]
    page.click("#f4 .row")
    assert page.text_content(".selected") == "TEUR 55?"


def test_verdicts_differ_by_more_than_colour(show, make_review):
    marks = show(make_review()).locator(".mark")
    assert marks.all_text_contents() == [
        "TEUR 334✓",
        "TEUR 12✓",
        "TEUR 781≠",
        "TEUR 55?",
        "TEUR 9○",
    ]
    lines = marks.evaluate_all("marks => marks.map(m => getComputedStyle(m).borderBottomStyle)")
    assert lines == ["solid", "solid", "double", "dashed", "dotted"]


def test_a_tick_does_not_hide_another_check_that_differs(show, make_review):
    review = make_review()
    wrong_sum = replace(review.findings[0], kind="arithmetic", verdict="differs")
    page = show(replace(review, findings=(wrong_sum, *review.findings)))
    assert page.locator("p [data-findings]").first.text_content() == "TEUR 334✓≠"
    page.click(".mark:has-text('TEUR 334')")
    assert "Rechnung im Satz" in page.text_content("#related")
    assert page.locator("#counts tbody td").all_text_contents() == list("1112510001")
    page.select_option("#kind", "arithmetic")
    assert listed(page) == ["Vorräte"]


def test_checks_of_the_statements_are_marked_in_their_table_row(show, make_review):
    review = make_review()
    fact = replace(review.findings[0].fact, location="Bilanz, table 1, row 1, column 2")
    wrong_sum = replace(review.findings[0], fact=fact, kind="sum", verdict="differs")
    tagged = replace(review.findings[0], kind="xbrl")
    page = show(replace(review, findings=(wrong_sum, tagged)))
    assert page.locator("tr.selected .tick:visible").all_text_contents() == ["≠", "✓"]


def test_filters(show, make_review):
    page = show(make_review())
    page.uncheck("[value=agrees]")
    assert listed(page) == ["Rückstellungen", "Mieten", "Bürgschaften"]
    assert (page.text_content("#shown"), page.locator(".dimmed").count()) == ("3 von 5", 2)
    page.fill("#search", "787.525 RÜCK")
    assert listed(page) == ["Rückstellungen"]
    page.fill("#search", "Kasse")
    assert page.is_visible("#no-match")


def test_keyboard(show, make_review):
    page = show(make_review())
    steps = [
        ("j", "Mieten"), ("ArrowDown", "Bürgschaften"), ("k", "Mieten"), ("3", "Mieten"),
        ("j", "Vorräte"), ("ArrowRight", "Kasse"), ("ArrowRight", "Rückstellungen"),
        ("ArrowLeft", "Kasse"), ("/", "Kasse"), ("5", "Kasse"), ("5", "Kasse"), ("Enter", "Mieten"),
    ]  # fmt: skip
    for key, item in steps:
        page.keyboard.press(key)
        assert (key, selected(page)) == (key, item)
    page.keyboard.press("Escape")
    assert page.is_visible("#hint")


def test_markup_in_the_report_stays_text(show, make_review):
    markup = '</script><img src="x.png"><b>&amp;{{7*7}}'
    text = f"Die {markup.replace(' ', '/')} betragen TEUR 5 {markup}"
    unread = (Note("image", "", {"name": markup}),)
    page = show(make_review([(markup, text)], company=markup, title=markup, unread=unread))
    assert page.locator("img, b").count() == 0
    assert page.text_content("h1") == markup
    assert page.text_content("#unread li") == f"Bild {markup}"
    assert page.text_content("#selection .sentence dd") == text
    policy = page.get_attribute("[http-equiv=Content-Security-Policy]", "content")
    assert policy.startswith("default-src 'none';")


def test_header_and_hierarchy_in_english(show, make_review):
    page = show(make_review(language="en"), fragment="#f2")
    assert selected(page) == "Kasse"
    header = page.inner_text("header")
    for text in (
        "Muster GmbH",
        "2024-01-01 – 2024-12-31",
        "ab" * 32,
        "finspan 1.2.3",
        "half a unit",
    ):
        assert text in header
    part = page.locator(".tree > li:has-text('Umlaufvermögen') li")
    assert part.inner_text().split() == ["Vorräte", "✓", "334,120.50", "EUR"]
    part.locator("a").click()
    assert selected(page) == "Vorräte"


def test_a_narrow_screen_needs_no_sideways_scrolling(show, make_review):
    page = show(make_review(), width=360)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.click(".mark.differs")
    assert page.is_visible("#selection .difference")
    page.click("#close")
    assert not page.is_visible("#detail")


def test_print_shows_every_reason_and_admits_a_filter(show, make_review):
    page = show(make_review())
    page.uncheck("[value=agrees]")
    page.emulate_media(media="print")
    assert page.locator(".reason:visible").count() == 3
    assert [page.is_visible(part) for part in ("#filtered", ".signatures", "#toolbar")] == [
        True, True, False,
    ]  # fmt: skip


def test_the_page_can_be_read_without_scripts(show, make_review):
    page = show(make_review(), java_script_enabled=False)
    assert page.locator(".reason:visible").count() == 5
