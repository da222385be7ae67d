import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "components" / "finspan"


def documented_order():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    table = page.partition("| Under `components/finspan/`")[2].partition("\n\n")[0]
    first_cells = "".join(row.split("|")[1] for row in table.splitlines()[1:])
    return re.findall(r"`(\w+)(?:\.py)?`", first_cells)


def imported_packages(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                name = f"{node.module}.{alias.name}" if hasattr(node, "module") else alias.name
                yield from re.findall(r"^finspan\.(\w+)", name)


def test_a_package_imports_only_from_those_listed_before_it():
    order = documented_order()
    files = [file for file in PACKAGE.rglob("*.py") if file.name != "__init__.py"]
    packages = {file: Path(file.relative_to(PACKAGE).parts[0]).stem for file in files}
    assert sorted(set(packages.values())) == sorted(order)
    wrong_way = [
        f"{file.relative_to(PACKAGE)} imports {imported}"
        for file, own in packages.items()
        for imported in imported_packages(file)
        if order.index(imported) > order.index(own)
    ]
    assert wrong_way == []
