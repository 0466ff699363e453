"""Write the notebooks without their solutions, in a folder with the kit."""

import argparse
from pathlib import Path

import nbformat

from tools.folders import add_overwrite_flag, save
from tools.installing import instructions, kit_files
from tools.notebooks import ROOT, read
from tools.unsolved import without_dead_links, without_solutions

NOT_FOR_STUDENTS = "instructors.md"


def _is_for_students(path: Path, root: Path) -> bool:
    parts = path.relative_to(root).parts
    is_hidden = any(part.startswith((".", "_")) for part in parts)
    return path.is_file() and not is_hidden and path.name != NOT_FOR_STUDENTS


def _students_copy(path: Path, given_out: set[Path]) -> bytes:
    if path.suffix == ".ipynb":
        notebook = without_solutions(read(path))
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = without_dead_links(cell.source, path.parent, given_out)
        return f"{nbformat.writes(notebook)}\n".encode()
    if path.suffix == ".md":
        text = path.read_text("utf-8")
        return without_dead_links(text, path.parent, given_out).encode()
    return path.read_bytes()


def pages(root: Path) -> dict[str, bytes]:
    """Return the files of book/ and lectures/ without solutions, by their paths."""
    root = root.resolve()
    found = [*root.glob("book/**/*"), *root.glob("lectures/**/*")]
    given_out = {path for path in found if _is_for_students(path, root)}
    return {
        path.relative_to(root).as_posix(): _students_copy(path, given_out)
        for path in sorted(given_out)
    }


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.handouts", description=__doc__)
    parser.add_argument(
        "--output", type=Path, default=ROOT / "handouts", help="default: handouts/"
    )
    add_overwrite_flag(parser)
    options = parser.parse_args(arguments)
    files = pages(ROOT) | kit_files(extras=True) | instructions("book/intro.ipynb")
    files["LICENSE"] = (ROOT / "LICENSE").read_bytes()
    # A folder of their own, so that they can be passed on without the keys.
    folder = options.output / "notebooks"
    save(files, folder, options.overwrite)
    print(f"{folder}: the kit, and notebooks without solutions")


if __name__ == "__main__":
    main()
