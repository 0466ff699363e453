"""Write `examples.py`, the file from which a homework's `check` tries an answer."""

import ast
import copy
import inspect
import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from coursekit.exercises import find
from coursekit.exercises.comparing import plain, same
from coursekit.exercises.functions import Case, Function
from coursekit.exercises.values import Values
from tools.templating import templates_beside

MOST_EXAMPLES = 3
LONGEST = 700  # characters of an example's arguments
NAMES = {"np": np, "array": np.array, "inf": np.inf, "nan": np.nan}  # as in the file


@dataclass
class Trial:
    """What the template needs for one exercise. Text in it is Python."""

    examples: list[tuple[str, str]] = field(default_factory=list)
    options: dict[str, object] = field(default_factory=dict)
    blanks: dict[str, object] = field(default_factory=dict)


def _as_lambda(function: Callable[..., Any]) -> str:
    match ast.parse(textwrap.dedent(inspect.getsource(function))).body:
        case [ast.FunctionDef(body=[ast.Return(value=ast.expr() as value)])]:
            names = ", ".join(inspect.signature(function).parameters)
            return f"lambda {names}: {ast.unparse(value)}"
    raise ValueError("Only a function of one line is written out.")


def _written(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"array({value.tolist()})"
    if isinstance(value, dict):
        pairs = [f"{_written(key)}: {_written(item)}" for key, item in value.items()]
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(_written(item) for item in value) + "]"
    if isinstance(value, tuple):
        return "(" + "".join(f"{_written(item)}, " for item in value).rstrip() + ")"
    return _as_lambda(value) if callable(value) else repr(plain(value))


def _example(exercise: Function, case: Case) -> tuple[str, str] | None:
    """Return a case's arguments and right results, if they can be written briefly."""
    names = inspect.signature(exercise.reference).parameters
    expected = exercise.reference(*copy.deepcopy(case))
    results = [expected]
    for other in exercise.others(*copy.deepcopy(case)):
        if not any(same(other, known, 0) for known in results):
            results.append(other)
    # An instructor's case may hold anything, so the text is tried before it is used.
    with suppress(Exception):
        arguments = _written(dict(zip(names, case)))
        written = _written(plain(results))
        again = exercise.reference(*eval(arguments, dict(NAMES)).values())
        is_faithful = same(again, eval(written, dict(NAMES))[0], exercise.tolerance)
        if is_faithful and len(arguments) <= LONGEST:
            return arguments, written
    return None


def _examples(exercise: Function) -> list[tuple[str, str]]:
    """Spread them from the simplest case on. Half the cases, or more, stay hidden."""
    cases = list(exercise.cases())
    short = [found for case in cases if (found := _example(exercise, case))]
    count = min(MOST_EXAMPLES, len(cases) // 2, len(short))
    return [short[i * len(short) // count] for i in range(count)]


def _trial(number: str) -> Trial:
    exercise = find(number)
    if isinstance(exercise, Function):
        options = {
            "tolerance": exercise.tolerance,
            "may_change": sorted(exercise.may_change),
            "forbidden": sorted(exercise.forbidden),
        }
        return Trial(examples=_examples(exercise), options=options)
    if isinstance(exercise, Values):
        parts = plain(exercise.expected())
        # A blank shows only the kind of value: not whether it is whole, nor its length.
        kinds: dict[type, object] = {bool: False, str: "", list: [], set: [], dict: {}}
        blanks = {name: kinds.get(type(value), 0) for name, value in parts.items()}
        options = {
            "tolerance": exercise.tolerance,
            "fractions": sorted(exercise.fractions),
        }
        return Trial(blanks=blanks, options=options)
    return Trial()


def examples_file(name: str, numbers: Sequence[str]) -> str:
    trials = {number: _trial(number) for number in numbers}
    template = templates_beside(__file__).get_template("examples.py.jinja")
    return template.render(name=name, trials=trials)
