"""A book of two pages, with the real configuration and its own copy of the kit."""

import os
import shutil
import subprocess
import sys

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.notebooks import ROOT, tidy
from tools.wheel import PACKAGES, PROJECT

PARTS = [*PACKAGES, "tools", "web"]
CONTENTS = "format: jb-book\nroot: book/page\nchapters: [{file: book/notes}]\n"


class TinyBook:
    def __init__(self, root):
        self.root = root
        self.kit = root / "src/coursekit"
        skipped = shutil.ignore_patterns("__pycache__")
        for part in PARTS:
            shutil.copytree(ROOT / part, root / part, ignore=skipped)
        for name in ["_config.yml", "conftest.py", "package-lock.json", *PROJECT]:
            shutil.copy(ROOT / name, root)
        (root / "book").mkdir()
        (root / "_toc.yml").write_text(CONTENTS, "utf-8")
        self.write_notes("## A heading")

    def write_page(self, prose, code, printed=None, **tagged):
        first = new_code_cell(code, metadata={"printed": printed} if printed else {})
        cells = [new_markdown_cell(f"# Page\n\n{prose}"), first]
        for tag, source in tagged.items():
            cells.append(new_code_cell(source, metadata={"tags": [tag]}))
        nbformat.write(tidy(new_notebook(cells=cells)), self.root / "book/page.ipynb")

    def write_notes(self, prose):
        (self.root / "book/notes.md").write_text(f"# Notes\n\n{prose}\n", "utf-8")

    def add_to_kit(self, module, code):
        with open(self.kit / module, "a", encoding="utf-8") as file:
            file.write(f"\n{code}\n")

    def run(self, *arguments, **variables):
        """Run Python in the book's folder. Return its exit status and its output."""
        inherited = {n: v for n, v in os.environ.items() if n != "GITHUB_REPOSITORY"}
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=self.root,
            env=inherited | {"PYTHONPATH": str(self.kit.parent)} | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        return done.returncode, done.stdout

    def build(self, **variables):
        """Do what a plain `jupyter-book build .` does."""
        command = "from jupyter_book.cli.main import main; main()"
        return self.run("-P", "-c", command, "build", ".", **variables)
