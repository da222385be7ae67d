import pytest

from finspan.reports.read import read_report
from finspan.tasks.ratings.passages import passages

HEADLINES = [
    "Baird Maintains Neutral on Acme Industries, Lowers Price Target to $23",
    "Baird Maintains Neutral on Zenit Pharmaceuticals, Raises Price Target",
    "Needham Initiates Coverage On Orbis Networks with a Strong Buy Rating",
]


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "news.TXT"
    path.write_bytes(text.encode(encoding))
    return list(passages(read_report(path)))


@pytest.mark.parametrize(("end", "encoding"), [("\n", "utf-8"), (" \r\n", "utf-16")])
def test_headlines_on_lines_of_their_own_stay_apart(tmp_path, end, encoding):
    found = read(tmp_path, end.join(["", *HEADLINES]), encoding)
    assert found == list(zip(HEADLINES, ["line 2", "line 3", "line 4"], strict=True))


def test_a_long_list_may_hold_a_small_letter_and_a_full_stop(tmp_path):
    lines = [*HEADLINES * 4, "eShop was cut to Hold."]
    assert [text for text, _ in read(tmp_path, "\n".join(lines))] == lines


@pytest.mark.parametrize("rest", ["Buy on Monday.", "a Buy rating"])
def test_wrapped_prose_is_joined(tmp_path, rest):
    first = "The broker Baird has upgraded the shares of Acme Industries to"
    assert read(tmp_path, f"{first}\n{rest}") == [(f"{first} {rest}", "¶ 1")]


def test_short_lines_that_look_like_headings_are_read_once(tmp_path):
    wrapped = "The broker Baird has upgraded the shares of Acme Industries to\na Buy rating."
    short = ["UBS Upgrades Acme to Buy", "Citi Downgrades Zenit to Hold"]
    texts = [text for text, _ in read(tmp_path, "\n\n".join([wrapped, *short]))]
    assert texts[1:] == short
