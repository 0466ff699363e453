"""Chapter 20 says that it repeats chapter 19's automatic differentiation unchanged."""

import ast

from tests.book.cells import assigned, code_cells
from tests.edition import require
from tools.exercises import tagged
from tools.notebooks import ROOT

GRADIENTS = ROOT / "book/19-gradients-for-free.ipynb"
ATTENTION = ROOT / "book/20-attention.ipynb"
require(ATTENTION)


def copied_source():
    [cell] = [cell for cell in code_cells(ATTENTION) if "class Node" in cell.source]
    return cell.source


def trees(source):
    return [ast.dump(node) for node in ast.parse(source).body]


def test_every_copied_statement_stands_in_chapter_19():
    require(GRADIENTS)
    original = {
        tree
        for cell in code_cells(GRADIENTS)
        if not any(tagged(cell, t) for t in ("lab", "setup", "exercise", "solution"))
        for tree in trees(cell.source)
    }
    copied = ast.parse(copied_source()).body
    assert not [ast.unparse(node) for node in copied if ast.dump(node) not in original]


def test_no_other_cell_replaces_a_copied_name():
    copied = copied_source()
    assert {"Node", "gradients"} <= assigned(copied)
    for cell in code_cells(ATTENTION):
        if cell.source != copied:
            assert not assigned(cell.source) & assigned(copied)
