"""Read the committed notebooks' code without running it."""

import ast
import functools
import symtable

import pytest

from tests.edition import NOTEBOOKS
from tools.exercises import listed_exercises, tagged
from tools.notebooks import read

_read_once = functools.cache(read)
CHAPTERS = [path for path in NOTEBOOKS if path.name[0].isdigit()]
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
each_chapter = pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
each_exercise = pytest.mark.parametrize(
    "number", listed_exercises(), ids="exercise_{}".format
)


def code_cells(path, tag=None):
    cells = [cell for cell in _read_once(path).cells if cell.cell_type == "code"]
    return [cell for cell in cells if tag is None or tagged(cell, tag)]


class _AsGenerators(ast.NodeTransformer):
    def visit_ListComp(self, node):
        return self.generic_visit(ast.GeneratorExp(node.elt, node.generators))

    visit_SetComp = visit_ListComp

    def visit_DictComp(self, node):
        pair = ast.Tuple([node.key, node.value], ast.Load())
        return self.generic_visit(ast.GeneratorExp(pair, node.generators))


@functools.cache
def symbols_of(source):
    """Return a symbol table. From Python 3.12, only a generator has one of its own."""
    source = ast.unparse(_AsGenerators().visit(ast.parse(source)))
    return symtable.symtable(source, "cell", "exec")


def assigned(source):
    symbols = symbols_of(source).get_symbols()
    return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}


def globals_used(table):
    names = {s.get_name() for s in table.get_symbols() if s.is_global()}
    return names.union(*map(globals_used, table.get_children()))


def used(source):
    """Return the outside names that some code reads."""

    def walk(table):
        symbols = [s for s in table.get_symbols() if s.is_global()]
        names = {s.get_name() for s in symbols if s.is_referenced()}
        return names.union(*map(walk, table.get_children()))

    return walk(symbols_of(source))


def folded(cell):
    """Say whether a cell is folded everywhere. The imports are, on the site alone."""
    return tagged(cell, "hide-input") and not tagged(cell, "imports")


def statements(source):
    """Split code into statements, with one for each name that it imports."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in list(node.names):
                node.names = [alias]
                yield ast.unparse(node)
        else:
            yield ast.unparse(node)
