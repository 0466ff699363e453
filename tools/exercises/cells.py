"""Read what a notebook's cell holds."""

import ast
import re

from nbformat import NotebookNode

NUMBER = re.compile(r"[A-Za-z0-9]+\.[A-Za-z0-9]+")


def tagged(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def named(cell: NotebookNode) -> str:
    """Name a cell so that its author can find it."""
    first_line = cell.source.partition("\n")[0]
    return f"the cell that begins `{first_line}`"


def printed(cell: NotebookNode) -> str:
    texts = [
        output.get("text") or output.get("data", {}).get("text/plain", "")
        for output in cell.outputs
    ]
    return "".join(texts)


def calls(source: str, *names: str) -> list[ast.Call]:
    """Return the calls of the functions with these names."""
    found = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in names:
                found.append(node)
    return found


def checked(cell: NotebookNode) -> list[str]:
    """Return the numbers of the exercises that a cell of plain Python checks."""
    if cell.cell_type != "code" or "check" not in cell.source:
        return []
    try:
        found = calls(cell.source, "check")
    except SyntaxError:  # such as a % magic
        return []
    numbers = []
    for call in found:
        match call.args:
            case [ast.Constant(value=str(number)), *_] if NUMBER.fullmatch(number):
                numbers.append(number)
    return numbers
