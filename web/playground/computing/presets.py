"""The data that a reader can start from."""

from dataclasses import dataclass, field

from .aliases import Box, Value

MOST_POINTS = 1000
SIZES = (4, 12, 20, 30, 50, 100, 200, 300, 500, MOST_POINTS)
COLORS = ("Blue", "Orange", "Green")
PENGUINS = """\
X, species = datasets.load_penguins(["bill_length_mm", "%s"])
y = np.unique(species, return_inverse=True)[1]"""

RINGS = """\
rng = np.random.default_rng({seed})
y = np.arange({size}) % 2
angles = rng.uniform(0, 2 * np.pi, {size})
X = np.column_stack([np.cos(angles), np.sin(angles)]) * np.where(y, 1, 0.4)[:, None]
X = rng.normal(X, {noise})"""


@dataclass(frozen=True)
class Preset:
    label: str
    box: Box
    axes: tuple[str, str] = ("x₁", "x₂")
    classes: tuple[str, ...] = COLORS  # none for regression
    code: str = ""  # makes X and y; with none, all points are the reader's
    measured: int = 0  # the number of rows, if the data is real
    defaults: dict[str, Value] = field(default_factory=dict)
    shows: tuple[str, ...] = ()  # settings that any link to it brings into view

    @property
    def sizes(self) -> tuple[int, ...]:
        most = self.measured or MOST_POINTS
        smaller = [size for size in SIZES if size < most]
        return (*smaller, most)


def _penguins(
    label: str,
    column: str,
    axis: str,
    box: Box,
    width: int,
    shows: tuple[str, ...] = (),
) -> Preset:
    """Bill length against another column."""
    return Preset(
        label,
        box,
        ("Bill length (mm)", axis),
        ("Adelie", "Chinstrap", "Gentoo"),
        PENGUINS % column,
        measured=342,
        defaults={"size": 342, "noise": 0, "width": width},
        shows=shows,
    )


PRESETS = {
    "spirals": Preset(
        "Spirals",
        (-1.2, 1.2, -1.2, 1.2),
        code="X, y = datasets.make_spirals({size}, noise={noise}, random_state={seed})",
    ),
    "xor": Preset(
        "XOR",
        (-0.6, 1.6, -0.6, 1.6),
        code="X, y = datasets.make_xor({size}, noise={noise}, random_state={seed})",
        defaults={"noise": 0.15},
    ),
    "rings": Preset("Rings", (-1.4, 1.4, -1.4, 1.4), code=RINGS),
    "penguins": _penguins(
        "Penguins: bills", "bill_depth_mm", "Bill depth (mm)", (30, 61, 12, 23), width=2
    ),
    "mass": _penguins(
        "Penguins: mass",
        "body_mass_g",
        "Body mass (g)",
        (30, 61, 2500, 6500),
        width=200,
        shows=("standardize",),
    ),
    "crash": Preset(
        "Motorcycle crash",
        (0, 60, -150, 100),
        ("Time after impact (ms)", "Acceleration (g)"),
        (),
        "time, y = datasets.load_motorcycle()\nX = time[:, None]",
        measured=133,
        defaults={"size": 133, "noise": 0, "width": 2},
    ),
    "classes": Preset("Your own classes", (-1, 1, -1, 1)),
    "curve": Preset("Your own curve", (-1, 1, -1, 1), ("x", "y"), ()),
}
