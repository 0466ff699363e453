"""The kit as a student installs it: from a wheel, far from the checkout."""

import io
import os
import subprocess
import sys
import zipfile

import pytest
from PIL import Image, ImageColor

from coursekit.notebook.plots import COLORS
from tools.exercises import listed_exercises
from tools.notebooks import ROOT
from tools.wheel import build_wheel

pytestmark = pytest.mark.slow

NUMBER = min(listed_exercises())
USE = """
import sys

import coursekit
from coursekit import datasets
from coursekit.neighbors import KNNClassifier
from coursekit.networks import NetworkClassifier
from coursekit.notebook import check, plots

print(coursekit.__file__)
for name in datasets.__all__:
    if name.startswith("load_"):
        print(name, len(getattr(datasets, name)()[0]))
model = KNNClassifier().fit(*datasets.load_optdigits("train"))
print(f"{model.score(*datasets.load_optdigits('test')):.2%}")
check(sys.argv[1], ...)

X, y = datasets.load_penguins(["bill_length_mm", "bill_depth_mm"])
fig, ax = plots.figure()
plots.classes(ax, X, y)
plots.regions(ax, NetworkClassifier(8, epochs=20, random_state=0).fit(X, y))
fig.savefig("penguins.png")
"""


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Install, in a folder, the wheel that the site and the handouts give out."""
    dist, site = map(tmp_path_factory.mktemp, ["dist", "site"])
    name, content = build_wheel()
    wheel = dist / name
    wheel.write_bytes(content)
    python("-m", "pip", "install", "--no-index", "--no-deps", "--target", site, wheel)
    return site


def test_it_ships_its_types_its_license_and_the_credits_of_its_data(installed):
    assert (installed / "coursekit/py.typed").is_file()
    assert list(installed.glob("neighbors_and_neurons-*.dist-info/licenses/LICENSE"))
    data = installed / "coursekit/datasets/data"
    credits = (data / "CREDITS.md").read_text(encoding="utf-8")
    files = [path.name for path in data.iterdir() if path.name != "CREDITS.md"]
    assert files and [name for name in files if f"`{name}`" not in credits] == []


def test_the_data_page_holds_the_same_credits(installed):
    """They are written out there, because JupyterLab includes no file in another."""
    credits = (installed / "coursekit/datasets/data/CREDITS.md").read_text("utf-8")
    assert (ROOT / "book/appendix/data.md").read_text("utf-8").startswith(credits)


def test_it_loads_its_data_fits_and_draws(installed, tmp_path):
    environment = os.environ | {"PYTHONPATH": str(installed)}
    assert python("-c", USE, NUMBER, cwd=tmp_path, env=environment).splitlines() == [
        str(installed / "coursekit/__init__.py"),
        "load_co2 2225",
        "load_mnist 5000",
        "load_motorcycle 133",
        "load_optdigits 5620",
        "load_penguins 342",
        "98.00%",
        f"Exercise {NUMBER}: not attempted yet.",
    ]
    with Image.open(tmp_path / "penguins.png") as picture:
        colors = {color for _, color in picture.convert("RGB").getcolors(2**24)}
    assert {ImageColor.getrgb(color) for color in COLORS[:3]} <= colors


def test_without_answers_their_package_is_empty():
    wheel = zipfile.ZipFile(io.BytesIO(build_wheel(answers=False)[1]))
    names = [name for name in wheel.namelist() if name.startswith("coursekit_answers")]
    assert names == ["coursekit_answers/__init__.py"]
    assert wheel.read(names[0]) == b""
