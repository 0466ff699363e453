"""Find the book's solution to an exercise that asks for a function."""

import ast

from tests.answers.trying import fail, key_file
from tools.exercises import calls, exercises


def cells_of(number):
    if number not in exercises():
        fail(
            f"{key_file(number)} has an answer to {number}, but no notebook asks it. "
            f'Add a cell with the tag "exercise" that ends in check("{number}", …), '
            "or remove the answer."
        )
    return exercises()[number]


def checked_function(number, cells):
    """Return the tree of the function that the solution passes to `check`."""
    checks = calls(cells.solution, "check")
    passed = [ast.unparse(argument) for argument in checks[0].args] if checks else []
    for node in ast.parse(cells.solution).body:
        if isinstance(node, ast.FunctionDef) and node.name in passed:
            return node
    fail(
        f"In {cells.path.name}, let the solution to {number} define its function with "
        f'`def`, and end in check("{number}", the function\'s name).'
    )


def solution(number):
    """Return the function itself, with the names of its set-up."""
    cells = cells_of(number)
    function = checked_function(number, cells)
    namespace = {"__name__": "__main__"}
    exec(f"{cells.setup}\n{ast.unparse(function)}", namespace)
    return namespace[function.name]
