"""Write the notebooks without their solutions; with a seed, a problem sheet and key."""

import argparse
from pathlib import Path

import nbformat

from tools.folders import add_overwrite_flag, save
from tools.notebooks import ROOT, read
from tools.sheets.sheet import key_html, sheet_html
from tools.unsolved import without_dead_links, without_solutions
from tools.wheel import instructions, kit_files

NOT_FOR_STUDENTS = "instructors.md"


def pages(root: Path) -> dict[str, bytes]:
    """Return the files of book/ and lectures/ without solutions, by their paths."""
    root = root.resolve()
    paths = {
        path
        for path in [*root.glob("book/**/*"), *root.glob("lectures/**/*")]
        if path.is_file()
        and path.name != NOT_FOR_STUDENTS
        and not any(part[0] in "._" for part in path.relative_to(root).parts)
    }

    def copy(path: Path) -> bytes:
        if path.suffix == ".ipynb":
            notebook = without_solutions(read(path))
            for cell in notebook.cells:
                if cell.cell_type == "markdown":
                    cell.source = without_dead_links(cell.source, path.parent, paths)
            return f"{nbformat.writes(notebook)}\n".encode()
        if path.suffix == ".md":
            text = path.read_text("utf-8")
            return without_dead_links(text, path.parent, paths).encode()
        return path.read_bytes()

    return {path.relative_to(root).as_posix(): copy(path) for path in sorted(paths)}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.handouts", description=__doc__)
    parser.add_argument(
        "--seed",
        type=int,
        help="a practice sheet; for work that counts, use python -m tools.sheets",
    )
    parser.add_argument(
        "--output", type=Path, default=ROOT / "handouts", help="default: handouts/"
    )
    add_overwrite_flag(parser)
    options = parser.parse_args(arguments)
    files = pages(ROOT) | kit_files(extras=True) | instructions("book/intro.ipynb")
    files["LICENSE"] = (ROOT / "LICENSE").read_bytes()
    # A folder of their own, so that they can be passed on without the keys.
    save(files, options.output / "notebooks", options.overwrite)
    print(f"{options.output / 'notebooks'}: the kit, and notebooks without solutions")
    if options.seed is not None:
        sheets = {
            f"{name}-{options.seed}.html": html(options.seed).encode()
            for name, html in [("sheet", sheet_html), ("key", key_html)]
        }
        save(sheets, options.output, options.overwrite)
        print(*(options.output / name for name in sheets), sep="\n")


if __name__ == "__main__":
    main()
