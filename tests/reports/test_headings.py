def outline(report):
    return [(*paragraph.headings, paragraph.text) for paragraph in report.paragraphs]


def test_headings_nest_by_the_order_of_their_numbering(read):
    lines = [
        "## Anhang",
        "A. Bilanz",
        "AKTIVA",
        "1. Vorräte",
        "**Waren**",
        "Eins.",
        "PASSIVA",
        "Zwei.",
    ]
    lines += ["B. Sonstiges", "Drei.", "## Lagebericht", "Vier."]
    assert outline(read("a.md", "\n\n".join(lines))) == [
        ("Anhang", "A. Bilanz", "AKTIVA", "1. Vorräte", "Waren", "Eins."),
        ("Anhang", "A. Bilanz", "PASSIVA", "Zwei."),
        ("Anhang", "B. Sonstiges", "Drei."),
        ("Lagebericht", "Vier."),
    ]


def test_line_with_an_amount_is_never_a_heading(read):
    report = read(
        "a.md", "# Umsatz steigt auf 5 Mio. €\n\n**Gewinn: TEUR 7**\n\n1. Kasse EUR 9\n\nGut."
    )
    assert outline(report) == [
        ("Umsatz steigt auf 5 Mio. €",),
        ("Gewinn: TEUR 7",),
        ("1. Kasse EUR 9",),
        ("Gut.",),
    ]


def test_lists_dates_and_signatures_are_prose(read):
    lines = ["1. Ackerbau", "2. Milch", "5. Strom", "Das ist alles.", "31. Dezember 2024", "Ende."]
    report = read("a.md", "\n\n".join([*lines, "**Der Vorstand**"]))
    assert outline(report) == [(line,) for line in [*lines, "Der Vorstand"]]


def test_the_last_of_a_run_of_lines_that_look_like_headings_is_prose_only_once(prose):
    names = ["Anna Berg", "Carl Dorn", "Eva Falk", "Gerd Holm"]
    text = "\n\n".join(["Der Bericht wurde gestern unterzeichnet.", *names])
    assert prose("a.txt", text)[1:] == names[1:]
