"""Write a state as Python. The page runs the very lines that it shows.

Only checked numbers and the names of settings go into them, never a reader's text.
"""

import math
import re
import textwrap
from functools import lru_cache
from typing import Any

from coursekit.neighbors.weighting import KERNELS

from .state import Point, State

IMPORTS = {
    "coursekit": ["datasets"],
    "coursekit.evaluation": ["Standardizer", "train_test_split"],
    "coursekit.neighbors": ["KNNClassifier", "MemoryRegressor", "condense"],
    "coursekit.networks": ["NetworkClassifier", "NetworkRegressor"],
}
SPLIT = """\
X_train, X_held, y_train, y_held = train_test_split(
    X, y, test_size={fraction}, random_state={seed}
)"""
NO_SPLIT = "X_train, X_held, y_train, y_held = X, X[:0], y, y[:0]"
BY_CLASS = """\
# One regression for each class, with the targets 0 and 1. The highest wins.
classes = np.unique(y_train)
models = [
    {model}.fit({X}, {y} == c)
    for c in classes
]
predict = lambda X: classes[np.argmax([m.predict({queries}) for m in models], 0)]"""
ROUNDING = "# If the loss jumps up and down, rounding can lead to other errors here."
ERROR_FORMAT = {True: ".1%", False: ".4g"}  # by whether the task is to classify


def _with_imports(code: str) -> str:
    lines = ["import numpy as np"]
    for module, names in IMPORTS.items():
        if used := [name for name in names if re.search(rf"\b{name}[.(]", code)]:
            lines.append(f"from {module} import {', '.join(used)}")
    return "\n".join([*lines, "", code])


def run(code: str, names: dict[str, Any]) -> dict[str, Any]:
    """Run some lines after those that gave `names`, and return all the names."""
    exec(_with_imports(code), names := dict(names))
    return names


def _wrapped(text: str, width: int = 60) -> str:
    """Put the inside of a bracket on lines of its own, if it is long."""
    if len(text) <= width:
        return text
    lines = textwrap.wrap(text, 84, break_on_hyphens=False)
    return "".join(f"\n    {line}" for line in lines) + "\n"


def _options(**options: Any) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in options.items()).replace(
        "'", '"'
    )


def given_points(state: State) -> str:
    """Make the preset's points, and hold some out."""
    preset, lines = state.preset, [state.preset.code.format(**vars(state))]
    if not preset.code:
        return ""
    fewer = state.size < preset.measured
    if preset.measured and (fewer or state.noise):
        lines.append(f"rng = np.random.default_rng({state.seed})")
    if fewer:
        lines.append(f"rows = rng.permutation(len(X))[:{state.size}]")
        lines.append("X, y = X[rows], y[rows]")
    if preset.measured and state.noise:
        v = "X" if state.classifies else "y"
        lines.append(f"{v} = rng.normal({v}, {state.noise} * {v}.std(axis=0))")
    split = SPLIT.format(fraction=state.held / 100, seed=state.seed)
    return "\n".join([*lines, split if state.held else NO_SPLIT])


@lru_cache(maxsize=2)
def _literals(points: tuple[Point, ...], classifies: bool) -> tuple[str, str]:
    if not points:
        return f"np.empty((0, {1 + classifies}))", "np.empty(0, int)"
    rows = [f"[{a},{b}]" if classifies else f"[{a}]" for a, b, *_ in points]
    targets = [str(point[1 + classifies]) for point in points]
    X, y = (f"[{_wrapped(', '.join(items))}]" for items in (rows, targets))
    return X, y


def own_points(state: State) -> str:
    """Take away the points that the reader erased, and add the reader's own."""
    n_train, lines = state.given - math.ceil(state.given * state.held / 100), []
    for held, (X, y) in enumerate([("X_train", "y_train"), ("X_held", "y_held")]):
        rows = [r - held * n_train for r in state.removed if (r >= n_train) == held]
        if rows:
            lines.append(f"erased = [{_wrapped(str(sorted(rows))[1:-1])}]")
            lines.append(
                f"{X}, {y} = np.delete({X}, erased, 0), np.delete({y}, erased)"
            )
        added = tuple(point for point in state.added if point[3] == held)
        new_X, new_y = _literals(added, state.classifies)
        if not state.given:
            form = "np.array({})" if added else "{}"
            lines += [f"{X} = {form.format(new_X)}", f"{y} = {form.format(new_y)}"]
        elif added:
            lines.append(f"{X} = np.vstack([{X}, {new_X}])")
            lines.append(f"{y} = np.append({y}, {new_y})")
    return "\n".join(lines)


def _scaled(state: State, X: str) -> str:
    return f"scale({X})" if state.standardize else X


def memory(state: State) -> str:
    """Choose the units of the features, and the points to keep."""
    lines = ["scale = Standardizer().fit(X_train).transform"] * state.standardize
    if state.condense and state.classifies:
        X = _scaled(state, "X_train")
        lines.append(f'kept = condense({X}, y_train, metric="{state.metric}")')
    return "\n".join(lines)


def width(state: State) -> float | None:
    acts = state.weighting in KERNELS and not isinstance(state.width, str)
    return float(state.width) if acts else None


def neighbors(state: State) -> str:
    """Make `predict`, from one `model` or from several `models`."""
    rows = "[kept]" if state.condense and state.classifies else ""
    X, y, queries = (
        _scaled(state, f"X_train{rows}"),
        f"y_train{rows}",
        _scaled(state, "X"),
    )
    k = None if state.k == "all" else state.k
    options: dict[str, Any] = {"metric": state.metric} if state.classifies else {}
    options |= {"k": k, "weighting": state.weighting}
    if state.classifies and k and not state.degree and state.weighting not in KERNELS:
        model = f"KNNClassifier({_options(**options)})"
    else:
        options |= {"width": width(state)} if width(state) else {}
        model = f"MemoryRegressor({_wrapped(_options(**options, degree=state.degree))})"
        if state.classifies:
            model = model.replace("\n", "\n    ")
            return BY_CLASS.format(model=model, X=X, y=y, queries=queries)
    predict = f"lambda X: model.predict({queries})" * state.standardize
    return (
        f"model = {model}\nmodel.fit({X}, {y})\npredict = {predict or 'model.predict'}"
    )


def network(state: State) -> str:
    """Make `network`, not yet trained."""
    shape = _options(hidden=state.hidden, response=state.activation, epochs=state.epoch)
    rule = _options(
        learning_rate=state.rate, momentum=state.momentum, weight_decay=state.decay
    )
    batch = None if state.batch == "all" else state.batch
    chance = _options(batch_size=batch, random_state=state.start)
    kind = "NetworkClassifier" if state.classifies else "NetworkRegressor"
    return f"network = {kind}(\n    {shape},\n    {rule},\n    {chance},\n)"


def _report(state: State, any_held: bool) -> str:
    error = "predict(X) != y" if state.classifies else "(predict(X) - y) ** 2"
    parts = ['("training", X_train, y_train)'] + [
        '("held-out", X_held, y_held)'
    ] * any_held
    shown = f"{{np.mean({error}):{ERROR_FORMAT[state.classifies]}}}"
    return (
        "def report(name, predict):\n"
        f"    for part, X, y in [{', '.join(parts)}]:\n"
        f'        print(f"{{name}}: {{part}} error {shown}")'
    )


def program(state: State, any_held: bool, problems: dict[str, str]) -> str:
    """Return all that a notebook needs. A panel's problem stands in for its result."""
    fit = 'network.fit(X_train, y_train)\nreport("Network", network.predict)'
    panels = {
        "neighbors": [memory(state), neighbors(state), 'report("Neighbors", predict)'],
        "network": [ROUNDING, network(state), fit],
    }
    blocks = [[given_points(state), own_points(state)], [_report(state, any_held)]]
    for name, lines in panels.items():
        why = f"No result for the {name}. {problems.get(name)}"
        comment = textwrap.fill(why, 88, initial_indent="# ", subsequent_indent="# ")
        blocks.append([comment] if problems.get(name) else lines)
    return _with_imports("\n\n".join("\n".join(filter(None, b)) for b in blocks))
