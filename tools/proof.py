"""Proofread a notebook's figures: python -m tools.proof NOTEBOOK [--all]

Runs the cells, prints what they print, and saves each figure as one sheet in
_build/proofs: its opening position first, then its sliders' ends and middles. It
reports clipped or overlapping labels, axes that move, figures that later cells change,
and `printed` positions that the sliders lack.
"""

import argparse
import itertools
import math
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest import mock

import numpy as np
from nbformat import NotebookNode
from PIL import Image

from coursekit.notebook import source
from coursekit.notebook.explorer import showing
from coursekit.notebook.explorer.drawing import Explorer
from tools.labels import label_faults, render
from tools.notebooks import BETWEEN, ROOT, read

Position = tuple[int, ...]  # of each slider


def _all_positions(explorer: Explorer) -> list[Position]:
    ranges = [range(len(slider.values)) for slider in explorer.sliders.values()]
    return list(itertools.product(*ranges))


def _sheet_positions(explorer: Explorer) -> list[Position]:
    """Return the opening position, then the sliders' ends and middles."""
    count = 5 if len(explorer.sliders) == 1 else 3
    stops = []
    for slider in explorer.sliders.values():
        spread = np.linspace(0, len(slider.values) - 1, count)
        stops.append([round(stop) for stop in spread])
    positions = [tuple(explorer.opening)]
    for position in itertools.product(*stops):
        if position not in positions:
            positions.append(position)
    return positions


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    columns = min(2, len(pictures))
    rows = math.ceil(len(pictures) / columns)
    sheet = Image.new("RGB", (columns * width, rows * height), "gray")
    for i, picture in enumerate(pictures):
        row, column = divmod(i, columns)
        sheet.paste(picture, (column * width, row * height))
    return sheet


def proof(
    explorer: Explorer, sheet_path: Path, every_frame: bool
) -> tuple[list[str], Image.Image]:
    """Save one figure's sheet; return its faults, and its opening picture."""
    shown = _sheet_positions(explorer)
    checked = _all_positions(explorer) if every_frame else shown
    pictures = {}
    limits = set()
    first_seen: dict[str, str] = {}
    for position in checked:
        where = explorer.describe(position)
        figure, readout = explorer.at(position)
        pictures[position], labels = render(figure)
        limits.add(tuple(ax.viewLim.bounds for ax in figure.axes))
        for fault in label_faults(figure, labels):
            first_seen.setdefault(fault, where)
        print(f"  [{where}] {readout}")
    faults = [f"{fault} at {where}" for fault, where in first_seen.items()]
    if len(limits) > 1:
        faults.append("the axes' limits move with the sliders")
    sheet = _side_by_side([pictures[position] for position in shown])
    sheet.save(sheet_path, compress_level=1)
    print(f"  sheet: {sheet_path}")
    return faults, pictures[tuple(explorer.opening)]


def _misprints(explorer: Explorer, cell: NotebookNode) -> list[str]:
    names = [slider.names for slider in explorer.sliders.values()]
    positions = [BETWEEN.join(position) for position in itertools.product(*names)]
    return [
        f"the cell's metadata `printed` has {position!r}. Choose from {positions}"
        for position in cell.metadata.get("printed", [])
        if position not in positions
    ]


def _run(path: Path, present: Callable[[NotebookNode, Explorer], None]) -> None:
    """Run a notebook in this process, and hand each of its figures to `present`."""
    names = {"__name__": "__main__"}
    for number, cell in enumerate(read(path).cells):
        if cell.cell_type == "code":
            with (
                mock.patch.object(showing, "present", partial(present, cell)),
                mock.patch.object(source, "display"),
            ):
                exec(compile(cell.source, f"<cell {number}>", "exec"), names)


def proofread(path: Path, every_frame: bool = False) -> list[str]:
    """Run a notebook, and return the faults of its figures."""
    folder = ROOT / "_build/proofs"
    folder.mkdir(parents=True, exist_ok=True)
    faults: list[str] = []
    figures: list[tuple[Explorer, Image.Image]] = []

    def present(cell: NotebookNode, explorer: Explorer) -> None:
        number = len(figures) + 1
        print(f"Figure {number}")
        sheet_path = folder / f"{path.stem}-{number}.png"
        found, picture = proof(explorer, sheet_path, every_frame)
        if explorer.sliders:
            found += _misprints(explorer, cell)
        faults.extend(f"figure {number}: {fault}" for fault in found)
        figures.append((explorer, picture))

    _run(path, present)
    # After Run All, a slider calls its function with whatever later cells left behind.
    for number, (explorer, picture) in enumerate(figures, 1):
        figure, _ = explorer.at(explorer.opening)
        later_picture, _ = render(figure)
        if later_picture != picture:
            faults.append(f"figure {number}: it differs once later cells have run")
    frames = sum(len(_all_positions(explorer)) for explorer, _ in figures)
    print(f"{frames} frames; this run took {time.process_time():.0f} CPU s")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebook", type=Path)
    parser.add_argument("--all", action="store_true", help="check every position")
    arguments = parser.parse_args()
    faults = proofread(arguments.notebook, arguments.all)
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
