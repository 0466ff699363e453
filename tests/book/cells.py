"""Read the committed notebooks' code without running it."""

import ast
import symtable

import pytest

from tools.notebooks import all_notebooks, read

NOTEBOOKS = all_notebooks()
CHAPTERS = [path for path in NOTEBOOKS if path.name[0].isdigit()]
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def code_cells(path, tag=None):
    cells = [cell for cell in read(path).cells if cell.cell_type == "code"]
    return [c for c in cells if tag is None or tag in c.metadata.get("tags", [])]


def printed(cell):
    return "".join(out.get("text") or out.data["text/plain"] for out in cell.outputs)


def calls(source, *names):
    found = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [call for call in found if getattr(call.func, "id", None) in names]


def checked(cell):
    return [call.args[0].value for call in calls(cell.source, "check")]


def assigned(source):
    symbols = symtable.symtable(source, "cell", "exec").get_symbols()
    return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}


def globals_used(table):
    names = {s.get_name() for s in table.get_symbols() if s.is_global()}
    return names.union(*map(globals_used, table.get_children()))
