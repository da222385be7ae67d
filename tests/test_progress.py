import sys

from finspan import progress as module
from finspan.progress import progress, progress_hidden


def test_short_work_leaves_nothing_in_a_log(capsys):
    assert list(progress("abc", "letters")) == ["a", "b", "c"]
    assert capsys.readouterr() == ("", "")


def test_long_work_leaves_whole_lines_in_a_log(capsys, monkeypatch):
    monkeypatch.setattr(module, "_SECONDS_BETWEEN_LINES", 0)
    list(progress("ab", "letters"))
    counts = [line.strip().split(",")[0] for line in capsys.readouterr().err.split("\n")]
    assert counts[:3] == ["0/2 letters", "1/2 letters", "2/2 letters"]


def test_on_a_terminal_a_message_starts_on_a_cleared_line(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with progress(None, "answers"), progress_hidden():
        print("a message", file=sys.stderr)
    drawn, cleared, message = capsys.readouterr().err.split("\r")[1:4]
    assert (drawn, cleared, message) == ("0 answers", " " * len(drawn), "a message\n")
