from decimal import Decimal
from pathlib import Path

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from finspan.errors import InputError
from finspan.reports.read import read_report
from finspan.reports.report import Report
from finspan.tasks.ratings.component import RATING_BUILDER, extract_ratings
from finspan.tasks.ratings.markup import from_markup
from finspan.tasks.ratings.meanings import meaning
from finspan.tasks.ratings.records import read_frames

FULL = (
    "{UBS:F} analyst {Ann Lee:N} {upgraded:A} {Acme Inc:C}. ({ACM:K}) to {Outperform:P}. "
    "{Lee:N} sees {Acme:C} at ${1,050.50:T}, up from ${900:S}."
)


def columns(doc, *names):
    return [tuple(getattr(rating, name) for name in names) for rating in doc._.ratings]


def test_mentions_of_one_rating_make_one_row(marked_doc):
    doc = marked_doc(FULL)
    assert [rating.to_record() for rating in doc._.ratings] == [
        {
            "source": None,
            "location": None,
            "analyst": "Ann Lee",
            "firm": "UBS",
            "company": "Acme Inc",
            "ticker": "ACM",
            "action": "upgrade",
            "position_text": "Outperform",
            "position": "buy",
            "price_start": "900",
            "price_target": "1050.50",
            "currency": "USD",
            "confidence": 1.0,
            "text": doc.text,
        }
    ]


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        (
            "{UBS:F} {starts:A} {Zenit:C1} at {Buy:P1}, {Zenit Energy:C2} at {Sell:P2}",
            [("UBS", "Zenit", "initiate", "buy"), ("UBS", "Zenit Energy", "initiate", "sell")],
        ),
        (
            "{Acme:C}: {UBS:F1} {cuts:A1} to {Hold:P1}, {Citi:F2} {keeps:A2} {Buy:P2}",
            [("UBS", "Acme", "downgrade", "hold"), ("Citi", "Acme", "reiterate", "buy")],
        ),
        (
            "{UBS:F1} and {Citi:F2} {cut:A} {Acme:C1} and {Zenit:C2}, respectively",
            [("UBS", "Acme", "downgrade", None), ("Citi", "Zenit", "downgrade", None)],
        ),
        (
            "{UBS:F} {cut:A1} {Acme:C} to {Sell:P1} and in May {raised:A2} it to {Buy:P2}",
            [("UBS", "Acme", "downgrade", "sell"), ("UBS", "Acme", "upgrade", "buy")],
        ),
        ("{Acme:C} {downgraded:A}", [(None, "Acme", "downgrade", None)]),
        ("{UBS:F} {upgrades:A} miners", [("UBS", None, "upgrade", None)]),
        ("{UBS:F} lifts its target on {Acme:C}", [("UBS", "Acme", None, None)]),
        ("Acme upgrades its plant", []),
        ("", []),
    ],
)
def test_one_row_for_each_rating(marked_doc, marked, expected):
    assert columns(marked_doc(marked), "firm", "company", "action", "position") == expected


def test_a_cashtag_is_company_and_ticker(marked_doc):
    assert columns(marked_doc("${ACM:C} {cut:A}"), "company", "ticker") == [("ACM", "ACM")]


@pytest.mark.parametrize(
    ("marked", "start", "target", "currency"),
    [
        ("von {62,50:S} auf {1.250:T} Euro", "62.50", "1250", "EUR"),
        ("auf {1.250,75:T} € ({1.100:S})", "1100", "1250.75", "EUR"),
        ("CHF {1'250:T}", None, "1250", "CHF"),
        ("{980:T} dänische Kronen", None, "980", "DKK"),
        ("{31:T} US-Dollar", None, "31", "USD"),
        ("von {400:S} auf {450:T} Pence", "4", "4.5", "GBP"),
        ("from {400:S}p to {450:T}p", "4", "4.5", "GBP"),
        ("to C${8.6:T}", None, "8.6", "CAD"),
        ("to ${1,000:T} price target", None, "1000", "USD"),
        ("to ${3.375:T}", None, "3.375", "USD"),
        ("to {0,125:T} Euro", None, "0.125", "EUR"),
        ("to {$47.00:T}", None, "47", "USD"),
        ("removes ${66:S} PT", "66", None, "USD"),
        ("to {45:T}", None, "45", None),
        ("to {1.2.3:T}", None, None, None),
        ("to {none:T}", None, None, None),
    ],
)
def test_prices(marked_doc, marked, start, target, currency):
    found = columns(marked_doc("{Acme:C} " + marked), "price_start", "price_target", "currency")
    assert found == [(start and Decimal(start), target and Decimal(target), currency)]


@pytest.mark.parametrize(
    ("kind", "expected", "wordings"),
    [
        ("action", "upgrade", "Upgrades Ups raised hebt hob hoch angehoben Hochstufung"),
        ("action", "downgrade", "DOWNGRADED cuts ab abgestuft Herabstufung zurückgestuft senkt"),
        ("action", "reiterate", "Maintains kept restated stays belässt beließ bekräftigt"),
        ("action", "initiate", "Initiation Reinstates began aufgenommen nimmt Ersteinstufung"),
        ("action", None, "moved"),
        ("position", "buy", "Overweight Outperformer Add Kaufen Übergewichten"),
        ("position", "hold", "Market-Perform Equalweight In-Line Neutral Halten"),
        ("position", "sell", "Underweight Underperform Reduce Verkaufen Untergewichten"),
        ("position", None, "Unrated"),
    ],
)
def test_meanings(kind, expected, wordings):
    assert {meaning(kind, words) for words in wordings.split()} == {expected}


def test_each_scale_runs_from_buy_to_sell():
    for scales in read_frames("names")["scales"].values():
        for scale in scales:
            ranks = [
                ["buy", "hold", "sell"].index(meaning("position", p)) for p in scale.split("; ")
            ]
            assert (ranks, ranks[0], ranks[-1]) == (sorted(ranks), 0, 2), scale


def test_ratings_survive_serialisation(marked_doc):
    doc = marked_doc(FULL)
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    copies = [
        Doc(doc.vocab).from_bytes(doc.to_bytes()),
        *DocBin().from_bytes(stored).get_docs(doc.vocab),
    ]
    assert [copy._.ratings for copy in copies] == [doc._.ratings] * 2


def test_headings_and_paragraphs_of_a_file_are_read_once(marked_doc, tmp_path):
    marked = ["{UBS:F} {Cuts:A} {Acme:C}", "{Citi:F} {kept:A} {Zenit:C}.", "Trading was thin."]
    by_text = {from_markup(each).text: each for each in marked}
    path = tmp_path / "news.md"
    path.write_text("# " + "\n\n".join(by_text), encoding="utf-8")
    nlp = spacy.blank("xx")
    nlp.tokenizer = lambda text: marked_doc(by_text[text])
    nlp.add_pipe(RATING_BUILDER)
    assert [(r.source, r.location, r.company) for r in extract_ratings(nlp, read_report(path))] == [
        (str(path), "UBS Cuts Acme, ¶ 1, heading", "Acme"),
        (str(path), "UBS Cuts Acme, ¶ 1", "Zenit"),
    ]


def test_another_pipeline_is_refused(blank):
    with pytest.raises(InputError, match="no pipeline for analyst ratings"):
        extract_ratings(blank, Report(Path("news.txt"), ()))
