"""Show that time and memory grow linearly with a report, and stay bounded within a sentence."""

import tempfile
from pathlib import Path

from benchmark_speed import run_command

from finspan.training.script import run_script


def main(pipeline: Path, report: Path) -> None:
    """Time `check` on a Markdown REPORT, on ten times its text, and on a very long sentence."""
    text = report.read_text(encoding="utf-8")
    cases = {report.name: text, "ten times that": "\n\n".join([text] * 10)}
    parts = ", ".join(f"Posten {n} mit TEUR {100 + n}" for n in range(500))
    cases["a sentence with 500 amounts"] = f"{BALANCE_SHEET}Die Vorräte betreffen {parts}."
    with tempfile.TemporaryDirectory() as scratch:
        for number, (name, content) in enumerate(cases.items()):
            path = Path(scratch, f"{number}.md")
            path.write_text(content, encoding="utf-8")
            output = str(path.with_suffix(""))
            seconds, peak = run_command(["check", str(path), "-o", output, "-m", str(pipeline)])
            print(f"{name:32}{seconds:8.1f} s{peak:8.0f} MB", flush=True)


BALANCE_SHEET = """## Bilanz zum 31.12.2023

| Aktiva | 31.12.2023 TEUR | 31.12.2022 TEUR |
|---|---|---|
| A. Anlagevermögen | 900 | 800 |
| B. Umlaufvermögen | 700 | 600 |
| Summe Aktiva | 1.600 | 1.400 |

## Anhang

"""

if __name__ == "__main__":
    run_script(main)
