"""Write a state as Python. The page runs the very lines that it shows.

Only checked numbers and the names of settings go into them, never a reader's text.
"""

import math
import textwrap
from functools import lru_cache
from types import CodeType

from coursekit.neighbors.weighting import KERNELS

from .aliases import Edit, Point, Variables
from .inputs import INPUTS
from .settings import BIAS
from .state import State

IMPORTS = {
    "coursekit": ["datasets"],
    "coursekit.evaluation": ["Standardizer", "train_test_split"],
    "coursekit.neighbors": ["KNNClassifier", "MemoryRegressor", "condense"],
    "coursekit.networks": ["NetworkClassifier", "NetworkRegressor", "run_epochs"],
    "coursekit.networks.estimators": ["scaled_examples"],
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
OWN_INPUTS = """\
standardize = Standardizer().fit(X_train).transform
def inputs(X):
    {features} = standardize(X).T
    terms = [{terms}]
    return np.column_stack(terms).round(9)  # so that a constant term is exactly so"""
LOOP = """\
net, examples = network.network_, scaled_examples(network, {X}, y_train)
for epoch in run_epochs(
    net, examples, {epochs}, {batch}, rng,
    {rule},
):"""
ROUNDING = "# If the loss jumps up and down, rounding can lead to other errors here."
ERROR_FORMAT = {True: ".1%", False: ".4g"}  # by whether the task is to classify


def _with_imports(code: str) -> str:
    lines = ["import numpy as np"]
    for module, names in IMPORTS.items():
        if used := [name for name in names if f"{name}(" in code or f"{name}." in code]:
            lines.append(f"from {module} import {', '.join(used)}")
    return "\n".join([*lines, "", code])


@lru_cache(maxsize=8)  # a new point changes few of the lines
def _compiled(code: str) -> CodeType:
    return compile(_with_imports(code), "<recipe>", "exec")


def run(code: str, names: Variables) -> Variables:
    """Run some lines after those that gave `names`, and return all the names."""
    names = names.copy()
    exec(_compiled(code), names)
    return names


def _wrapped(text: str, width: int = 60) -> str:
    """Put the inside of a bracket on lines of its own, if it is long."""
    if len(text) <= width:
        return text
    lines = textwrap.wrap(text, 84, break_on_hyphens=False)
    return "".join(f"\n    {line}" for line in lines) + "\n"


def _options(**options: object) -> str:
    text = ", ".join(f"{name}={value!r}" for name, value in options.items())
    return text.replace("'", '"')


def given_points(state: State) -> str:
    """Make the preset's points, and hold some out."""
    preset = state.preset
    if not preset.code:
        return ""
    lines = [preset.code.format(size=state.size, noise=state.noise, seed=state.seed)]
    fewer = state.size < preset.measured
    if preset.measured and (fewer or state.noise):
        lines.append(f"rng = np.random.default_rng({state.seed})")
    if fewer:
        lines.append(f"rows = rng.permutation(len(X))[:{state.size}]")
        lines.append("X, y = X[rows], y[rows]")
    if preset.measured and state.noise:
        v = "X" if state.classifies else "y"
        lines.append(f"{v} = rng.normal({v}, {state.noise} * {v}.std(axis=0))")
    if state.held:
        lines.append(SPLIT.format(fraction=state.held / 100, seed=state.seed))
    else:
        lines.append(NO_SPLIT)
    return "\n".join(lines)


def _as_list(items: list[str]) -> str:
    return f"[{_wrapped(', '.join(items))}]"


@lru_cache(maxsize=2)
def _literals(points: tuple[Point, ...], classifies: bool) -> tuple[str, str]:
    """Write the points' X and y."""
    if not points:
        features = 2 if classifies else 1
        return f"np.empty((0, {features}))", "np.empty(0, int)"
    if classifies:
        rows = [f"[{across},{up}]" for across, up, _, _ in points]
        targets = [str(group) for _, _, group, _ in points]
    else:
        rows = [f"[{across}]" for across, _, _, _ in points]
        targets = [str(up) for _, up, _, _ in points]
    return _as_list(rows), _as_list(targets)


def _erased_rows(state: State, held: bool) -> list[int]:
    """Return the numbers that the erased points have within their part."""
    n_train = state.given - math.ceil(state.given * state.held / 100)
    if held:
        return sorted(row - n_train for row in state.removed if row >= n_train)
    return sorted(row for row in state.removed if row < n_train)


def own_points(state: State) -> str:
    """Take away the points that the reader erased, and add the reader's own."""
    lines = []
    for X, y, held in [("X_train", "y_train", False), ("X_held", "y_held", True)]:
        if rows := _erased_rows(state, held):
            lines.append(f"erased = {_as_list([str(row) for row in rows])}")
            lines.append(
                f"{X}, {y} = np.delete({X}, erased, 0), np.delete({y}, erased)"
            )
        added = tuple(point for point in state.added if point[3] == held)
        new_X, new_y = _literals(added, state.classifies)
        if added and state.given:
            lines.append(f"{X} = np.vstack([{X}, {new_X}])")
            lines.append(f"{y} = np.append({y}, {new_y})")
        elif added:
            lines.append(f"{X} = np.array({new_X})")
            lines.append(f"{y} = np.array({new_y})")
        elif not state.given:
            lines.append(f"{X} = {new_X}")
            lines.append(f"{y} = {new_y}")
    return "\n".join(lines)


def _scaled(state: State, X: str) -> str:
    return f"scale({X})" if state.standardize else X


def memory(state: State) -> str:
    """Choose the units of the features, and the points to keep."""
    lines = []
    if state.standardize:
        lines.append("scale = Standardizer().fit(X_train).transform")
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
    X = _scaled(state, f"X_train{rows}")
    y = f"y_train{rows}"
    queries = _scaled(state, "X")
    k = None if state.k == "all" else state.k
    options: dict[str, object] = {"metric": state.metric} if state.classifies else {}
    options.update(k=k, weighting=state.weighting)
    is_a_vote = k is not None and state.degree == 0 and state.weighting not in KERNELS
    if state.classifies and is_a_vote:
        model = f"KNNClassifier({_options(**options)})"
    else:
        if width(state) is not None:
            options["width"] = width(state)
        options["degree"] = state.degree
        model = f"MemoryRegressor({_wrapped(_options(**options))})"
        if state.classifies:
            model = model.replace("\n", "\n    ")
            return BY_CLASS.format(model=model, X=X, y=y, queries=queries)
    predict = "model.predict"
    if state.standardize:
        predict = f"lambda X: model.predict({queries})"
    return f"model = {model}\nmodel.fit({X}, {y})\npredict = {predict}"


def inputs(state: State) -> str:
    """Make the function `inputs`, unless the network gets the plain features."""
    plain = ["x1", "x2"] if state.classifies else ["x1"]
    if state.used_inputs == plain:
        return ""
    features = "x1, x2" if state.classifies else "[x1]"
    terms = ", ".join(INPUTS[name].code for name in state.used_inputs)
    return OWN_INPUTS.format(features=features, terms=terms)


def _rule(state: State) -> str:
    return _options(
        learning_rate=state.rate, momentum=state.momentum, weight_decay=state.decay
    )


def _network(state: State, epochs: int, chance: str) -> str:
    shape = _options(hidden=state.hidden, response=state.activation, epochs=epochs)
    batch = _options(batch_size=None if state.batch == "all" else state.batch)
    kind = "NetworkClassifier" if state.classifies else "NetworkRegressor"
    lines = [shape, _rule(state), f"{batch}, random_state={chance}"]
    options = "".join(f"    {line},\n" for line in lines)
    return f"network = {kind}(\n{options})"


def _given_to_network(state: State, X: str) -> str:
    return f"inputs({X})" if inputs(state) else X


def untrained_network(state: State) -> str:
    """Make `network` with its starting weights, and `rng`, which deals the batches."""
    return _block(
        f"rng = np.random.default_rng({state.start})",
        _network(state, epochs=0, chance="rng"),
        f"network.fit({_given_to_network(state, 'X_train')}, y_train)",
    )


def _assignment(edit: Edit) -> str:
    _, layer, source, unit, value = edit
    if source == BIAS:
        return f"net.biases[{layer}][{unit}] = {value}"
    return f"net.weights[{layer}][{source}, {unit}] = {value}"


def _training_loop(state: State, X: str) -> str:
    batch = "len(y_train)" if state.batch == "all" else state.batch
    lines = [LOOP.format(X=X, epochs=state.epoch, batch=batch, rule=_rule(state))]
    for epoch in sorted({edit[0] for edit in state.edits}):
        lines.append(f"    if epoch == {epoch}:")
        lines += [f"        {_assignment(edit)}" for edit in state.edits_at(epoch)]
    if not state.edits:
        lines.append("    pass")
    return "\n".join(lines)


def _trained_network(state: State, refusal: str) -> str:
    """Train `network` up to the state's epoch, and report its errors."""
    X = _given_to_network(state, "X_train")
    if state.edits or refusal:
        why = "To set weights by hand on the way, train one epoch at a time."
        if not state.edits:
            why = f"This loop trains the network that `fit` would refuse. {refusal}"
        steps = [untrained_network(state), _comment(why), _training_loop(state, X)]
    else:
        network = _network(state, state.epoch, chance=str(state.start))
        steps = [network, f"network.fit({X}, y_train)"]
    predict = "network.predict"
    if inputs(state):
        predict = "lambda X: network.predict(inputs(X))"
    return _block(*steps, f'report("Network", {predict})')


def _report(state: State, any_held: bool) -> str:
    error = "predict(X) != y" if state.classifies else "(predict(X) - y) ** 2"
    parts = ['("training", X_train, y_train)']
    if any_held:
        parts.append('("held-out", X_held, y_held)')
    shown = f"{{np.mean({error}):{ERROR_FORMAT[state.classifies]}}}"
    return (
        "def report(name, predict):\n"
        f"    for part, X, y in [{', '.join(parts)}]:\n"
        f'        print(f"{{name}}: {{part}} error {shown}")'
    )


def _comment(text: str) -> str:
    return textwrap.fill(text, 88, initial_indent="# ", subsequent_indent="# ")


def _block(*pieces: str) -> str:
    return "\n".join(piece for piece in pieces if piece)


def program(
    state: State, any_held: bool, problems: dict[str, str], refusal: str
) -> str:
    """Return all that a notebook needs. A panel's problem stands in for its result.

    `refusal` is what `fit` would say against the network, if anything.
    """
    report = 'report("Neighbors", predict)'
    panels = {
        "neighbors": _block(memory(state), neighbors(state), report),
        "network": _block(ROUNDING, inputs(state), _trained_network(state, refusal)),
    }
    blocks = [_block(given_points(state), own_points(state)), _report(state, any_held)]
    for name, block in panels.items():
        if problems.get(name):
            blocks.append(_comment(f"No result for the {name}. {problems[name]}"))
        else:
            blocks.append(block)
    return _with_imports("\n\n".join(blocks))
