from dataclasses import replace

from finspan.audit.workpaper.hierarchy import hierarchy
from finspan.figures.figures import Figures
from finspan.lang.lexicon import load_lexicon


def test_a_users_line_stands_under_its_parent(make_review, tmp_path):
    own = tmp_path / "own.toml"
    own.write_text('["own:tents"]\nparent = "bs.ass.currAss.inventory"\nwordings = ["Zelte"]')
    review = make_review(["Die Zelte betragen TEUR 5."])
    findings = tuple(replace(f, fact=replace(f.fact, concept="own:tents")) for f in review.findings)
    review = replace(review, figures=Figures(), findings=findings, lexicon=load_lexicon([own]))
    labels, branches = [], hierarchy(review)
    while branches:
        labels.append(branches[0].label)
        branches = branches[0].parts
    assert labels[-2:] == ["Vorräte", "Zelte"]
