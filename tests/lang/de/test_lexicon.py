from itertools import product

import pytest

from finspan.errors import InputError
from finspan.lang.de.grammar import CASES
from finspan.lang.lexicon import Wording, load_lexicon

LEXICON = load_lexicon()
NET_INCOME = "de-gaap-ci:is.netIncome"


def found(text, lexicon=LEXICON):
    return {m.entry.concept.split(":")[1]: m.wording.sign for m in lexicon.lookup(text)}


def extended(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "own.toml"
    path.write_text(text, encoding)
    return load_lexicon([path])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("den liquiden Mitteln", {"bs.ass.currAss.cashEquiv": 1}),
        ("Summe der Sachanlagen", {"bs.ass.fixAss.tan": 1}),
        ("Bankverbindlichkeiten", {"bs.eqLiab.liab.bank": 1}),
        ("Rechnungsabgrenzungsposten", {"bs.ass.prepaidExp": 1, "bs.eqLiab.defIncome": 1}),
        ("des Bilanzverlustes", {"bs.eqLiab.equity.profitLoss": -1, "incomeUse.gainLoss": -1}),
        (
            "Verlustvortrag aus dem Vorjahr",
            {"bs.eqLiab.equity.retainedEarnings": -1, "incomeUse.gainLoss.accumLossPrevYear": 1},
        ),
        ("Forderungen", {}),
        ("Summe", {}),
        ("", {}),
    ],
)
def test_lookup(text, expected):
    assert found(text) == expected


def test_entry_ignores_case_and_inherits_its_kind():
    entry = LEXICON.entry("de-gaap-ci:bs.eqliab.equity.capres")
    assert (entry.kind, entry.parent) == ("equity", "de-gaap-ci:bs.eqLiab.equity")
    assert entry.wordings[0] == Wording("Kapitalrücklage", "f")
    assert LEXICON.entry("de-gaap-ci:nothing") is None


def test_equivalence_holds_through_a_third_concept():
    entry = LEXICON.entry("de-gaap-ci:incomeUse.gainLoss.netIncome")
    assert set(entry.equivalents) == {NET_INCOME, "de-gaap-ci:bs.eqLiab.equity.netIncome"}


def test_every_form_of_every_wording_finds_its_entry_and_sign():
    for entry in LEXICON.entries.values():
        for wording, case, declension in product(entry.wordings, CASES, ("weak", "strong")):
            matches = LEXICON.lookup(wording.inflect(case, declension))
            signs = [(m.wording.sign, m.wording.neutral) for m in matches if m.entry is entry]
            assert signs == [(wording.sign, wording.neutral)], wording


def test_free_wordings_are_never_found():
    free = [wording for group in LEXICON.free_wordings.values() for wording in group]
    assert {wording.gender for wording in free} == set("mfnp")
    assert [wording for wording in free if LEXICON.lookup(wording.text)] == []


def test_labels_extend_a_copy():
    lexicon = LEXICON.with_labels(
        {NET_INCOME.lower(): ["Jahreserfolg", "Jahresfehlbetrag"], "acme:Fees": ["Nutzerentgelte"]}
    )
    assert found("Jahreserfolgs", lexicon) == {"is.netIncome": 1}
    assert found("Jahresfehlbetrag", lexicon)["is.netIncome"] == -1
    assert found("Nutzerentgelten", lexicon) == {"Fees": 1}
    assert found("Jahreserfolg") == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_users_file_adds_wordings_and_concepts(tmp_path, encoding):
    text = """
    ["is.netincome"]
    wordings = ["Periodenüberschuss", "Periodenverlust [m -]", "Jahresfehlbetrag"]
    ["club:transfers"]
    parent = "bs.ass.currAss.receiv"
    wordings = "Forderungen aus Transfer"
    """
    lexicon = extended(tmp_path, text, encoding)
    assert found("Periodenüberschuss", lexicon) == {"is.netIncome": 1}
    assert found("Periodenverlust", lexicon) == {"is.netIncome": -1}
    assert found("Jahresfehlbetrag", lexicon)["is.netIncome"] == -1
    assert lexicon.lookup("Forderungen aus Transfers")[0].entry.kind == "asset"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('["bs.ass"]\nwordings = [Aktiva]', "line 2"),
        ('[bs.ass]\nwordings = ["Aktiva"]', "id in quotes"),
        ('["bs.ass"]\nwording = ["Aktiva"]', r'\["bs.ass"\]: unknown key .wording.'),
        ('["bs.as"]\nwordings = ["Aktiva"]', r'\["bs.as"\]: no such concept'),
        ('["bs.ass"]\nwordings = ["Aktiva [x]"]', "the marks are"),
        ('["bs.ass"]\nwordings = [""]', "is no wording"),
        ('["bs.ass"]\nwordings = [1]', "list of texts"),
        ('["a:b"]\nkind = "Aktiva"\nwordings = ["B"]', "unknown kind"),
        ('["a:b"]\nkind = "asset"', "needs wordings"),
        ('["a:b"]\nparent = "a:c"\nwordings = ["B"]', "parent a:c is no concept"),
        ('["bs.ass"]\nparent = "bs.ass.fixAss"', "is part of this concept"),
    ],
)
def test_faults_name_the_file_and_the_place(tmp_path, text, cause):
    with pytest.raises(InputError, match=rf"own\.toml: .*{cause}"):
        extended(tmp_path, text)


def test_a_users_file_is_read_again_after_an_edit(tmp_path):
    path = tmp_path / "own.toml"
    for concept in ("own:first", "own:second"):
        path.write_text(f'["{concept}"]\nkind = "asset"\nwordings = ["Zelte"]')
        assert [match.entry.concept for match in load_lexicon([path]).lookup("Zelte")] == [concept]
    assert load_lexicon() is load_lexicon([])


def test_the_import_that_was_documented_first_still_works():
    from finspan.lang.de import lexicon

    assert lexicon.load_lexicon().language == "de"
