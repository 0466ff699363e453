"""Which files a set of versions has, and which folder they go in."""

from collections.abc import Sequence
from pathlib import Path

from tools.sheets import pages
from tools.sheets.problem import Version
from tools.sheets.spreadsheet import answers_csv

SECRET_FILE = "instructor/secret.txt"


def files(
    versions: Sequence[Version], exam: pages.Exam, command: str
) -> dict[str, bytes]:
    """Return each file's content by its path in the set's folder.

    The command holds the secret, so no page is given it: a key may be handed back.
    """
    texts = {
        SECRET_FILE: f"{command}\n",
        "instructor/answers.html": pages.answers(versions, exam),
        "instructor/answers.csv": answers_csv(versions),
        "instructor/all-keys.html": pages.keys(versions, exam),
        "students/all-versions.html": pages.sheets(versions, exam),
    }
    for version in versions:
        texts[f"instructor/key-{version.label}.html"] = pages.keys([version], exam)
        texts[f"students/sheet-{version.label}.html"] = pages.sheets([version], exam)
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
