"""A generated report, and its two files as the Bundesanzeiger writes them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from lxml import etree
from lxml.builder import E, ElementMaker

from finspan.corpora.annotation import Annotation
from finspan.corpora.sample.accounts import Accounts
from finspan.corpora.sample.chart import ASSETS, EQUITY_AND_LIABILITIES, LINES
from finspan.corpora.sample.company import Company
from finspan.corpora.sample.passage import Passage
from finspan.corpora.sample.prose import euros
from finspan.corpora.sample.tables import Layout, Row

NOTICE = "Dieser Bericht ist synthetisch: Unternehmen, Zahlen und Texte sind frei erfunden."
_INSTANCE = "http://www.xbrl.org/2003/instance"
_LINKBASE = "http://www.xbrl.org/2003/linkbase"
_XLINK = "http://www.w3.org/1999/xlink"
_ISO4217 = "http://www.xbrl.org/2003/iso4217"


@dataclass(frozen=True, slots=True)
class Section:
    part: str
    heading: str
    paragraphs: tuple[Passage, ...]


@dataclass(frozen=True, slots=True)
class Filing:
    company: Company
    accounts: Accounts
    layouts: tuple[Layout, Layout]
    """Of the Bilanz and of the GuV."""
    sections: tuple[Section, ...]
    tags_prior_year: bool

    def annotations(self, source: str) -> Iterator[Annotation]:
        for section in self.sections:
            for paragraph in section.paragraphs:
                yield from paragraph.annotations(source)

    def write(self, path: Path) -> None:
        """The report at `path`, and its XBRL instance beside it."""
        path.parent.mkdir(parents=True, exist_ok=True)
        for file, root in ((path, _report(self)), (path.with_suffix(".xbrl"), _instance(self))):
            file.write_bytes(
                etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
            )


def _report(filing: Filing) -> etree._Element:
    company, accounts = filing.company, filing.accounts
    balance, income = filing.layouts
    year = company.year
    title = (
        f"Jahresabschluss zum Geschäftsjahr vom {year.start:%d.%m.%Y} bis zum {year.end:%d.%m.%Y}"
    )
    body = E(
        "Bek-Text",
        E(
            "Bek-Kopf",
            E("Z-Titel", company.name, Groesse="gross"),
            E("Z-Titel", company.seat),
            E("Titel", E("L-Titel", title)),
        ),
        E("A", NOTICE),
        E("BerichtsTeil", "Bilanz"),
        E("A", E("b", "Aktiva")),
        _table(balance, balance.balance_sheet_side(ASSETS, accounts)),
        E("A", E("b", "Passiva")),
        _table(balance, balance.balance_sheet_side(EQUITY_AND_LIABILITIES, accounts)),
        E("BerichtsTeil", "Gewinn- und Verlustrechnung"),
        _table(income, income.income_statement(accounts)),
    )
    for part, sections in groupby(filing.sections, lambda section: section.part):
        body.append(E("BerichtsTeil", f"{part} für das Geschäftsjahr {year}"))
        for section in sections:
            body.append(E("A", E("b", section.heading)))
            for listed, group in groupby(section.paragraphs, lambda passage: passage.is_list_item):
                if listed:
                    body.append(E("UL", *(E("LI", E("LA", item.text)) for item in group)))
                else:
                    body.extend(E("A", paragraph.text) for paragraph in group)
    head = E("Unternehmens-Kopf", E("pub_un_name", company.name), E("pub_un_sitz", company.seat))
    return E("BA-Jahresabschluss", head, body, Version="1", pub_ktitel=title)


def _table(layout: Layout, rows: list[Row]) -> etree._Element:
    table = etree.Element("TABLE")
    for tag, group in (("THEAD", layout.header), ("TBODY", rows)):
        parent = etree.SubElement(table, tag)
        for row in group:
            cells = etree.SubElement(parent, "TR")
            for cell in row:
                etree.SubElement(cells, "TD").text = cell or " "
    return table


def _instance(filing: Filing) -> etree._Element:
    company = filing.company
    taxonomy = "de-gaap-ci-" + ("2013-04-30" if company.year.before_bilrug else "2022-05-02")
    gaap = f"http://www.xbrl.de/taxonomies/{taxonomy}"
    prefixes: dict[Any, str] = {
        None: _INSTANCE,
        "link": _LINKBASE,
        "xlink": _XLINK,
        "iso4217": _ISO4217,
        "de-gaap-ci": gaap,
    }
    x = ElementMaker(namespace=_INSTANCE, nsmap=prefixes)
    schema = {f"{{{_XLINK}}}type": "simple", f"{{{_XLINK}}}href": f"{taxonomy}.xsd"}
    root = x.xbrl(
        etree.Comment(NOTICE),
        x(f"{{{_LINKBASE}}}schemaRef", schema),
        x.unit(x.measure("iso4217:EUR"), id="EUR"),
    )
    # The BilRUG replaced one result by the other.
    untagged = "is.netIncome.eat" if company.year.before_bilrug else "is.netIncome.regular"
    concepts = [concept for concept in LINES if concept in filing.accounts and concept != untagged]
    for age, name in enumerate(("CY", "PY") if filing.tags_prior_year else ("CY",)):
        year = company.year.shifted(-age)
        start, end = str(year.start), str(year.end)
        for kind, period in (
            ("INSTANT", x.period(x.instant(end))),
            ("DURATION", x.period(x.startDate(start), x.endDate(end))),
        ):
            entity = x.entity(x.identifier(company.name, scheme="https://example.org/synthetic"))
            root.append(x.context(entity, period, id=f"{name}_{kind}"))
        for concept in concepts:
            context = f"{name}_{'INSTANT' if concept.startswith('bs.') else 'DURATION'}"
            attributes = {"contextRef": context, "unitRef": "EUR", "decimals": "2"}
            fact = etree.SubElement(root, f"{{{gaap}}}{concept}", attributes)
            fact.text = str(euros(filing.accounts[concept][age]))
    return root
