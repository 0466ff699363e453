"""Which files a set of versions has, and which folder they go in."""

from collections.abc import Sequence
from pathlib import Path

from tools.sheets import pages
from tools.sheets.problem import Version
from tools.sheets.spreadsheet import answers_csv

SECRET_FILE = "instructor/secret.txt"


def files(versions: Sequence[Version], command: str) -> dict[str, bytes]:
    """Return each file's content by its path in the set's folder."""
    texts = {
        SECRET_FILE: f"{command}\n",
        "instructor/answers.html": pages.answers(versions, command),
        "instructor/answers.csv": answers_csv(versions),
        "instructor/all-keys.html": pages.keys(versions, command),
        "students/all-versions.html": pages.sheets(versions),
    }
    for version in versions:
        texts[f"instructor/key-{version.label}.html"] = pages.keys([version], command)
        texts[f"students/sheet-{version.label}.html"] = pages.sheets([version])
    return {name: text.encode("utf-8") for name, text in texts.items()}


def folder_for(command: str, parent: Path) -> Path:
    """Return the folder that this very command wrote before, or else a new one."""
    for secret_file in sorted(parent.glob(f"sheets-*/{SECRET_FILE}")):
        if command.encode("utf-8") in secret_file.read_bytes().splitlines():
            return secret_file.parents[1]
    number = 1
    while (parent / f"sheets-{number}").exists():
        number += 1
    return parent / f"sheets-{number}"
