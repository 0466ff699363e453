"""What a network can be given in place of the plain features.

Links name these, so none may change or be taken away.
"""

from typing import NamedTuple


class Input(NamedTuple):
    label: str
    code: str  # of the standardized features x1 and x2
    on_curve: str = ""  # its label where there is only one feature, if it exists there


INPUTS = {
    "x1": Input("x₁", "x1", "x"),
    "x2": Input("x₂", "x2"),
    "x1x1": Input("x₁²", "x1**2", "x²"),
    "x2x2": Input("x₂²", "x2**2"),
    "x1x2": Input("x₁x₂", "x1 * x2"),
    # Standardized points span about 4, over which sin x would hardly turn.
    "sin1": Input("sin 3x₁", "np.sin(3 * x1)", "sin 3x"),
    "sin2": Input("sin 3x₂", "np.sin(3 * x2)"),
}


def offered(classifies: bool) -> dict[str, str]:
    """Return the name and the label of each input that suits a task."""
    if classifies:
        return {name: each.label for name, each in INPUTS.items()}
    return {name: each.on_curve for name, each in INPUTS.items() if each.on_curve}
