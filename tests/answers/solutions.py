"""Find the book's solution to an exercise that asks for a function."""

import ast

from tests.answers.trying import fail
from tools.exercises import calls, listed_exercises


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
    cells = listed_exercises()[number]
    function = checked_function(number, cells)
    namespace = {"__name__": "__main__"}
    exec(f"{cells.setup}\n{ast.unparse(function)}", namespace)
    return namespace[function.name]
