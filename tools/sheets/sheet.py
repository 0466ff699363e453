"""The sheet of six problems that a whole-number seed gives, and its key."""

from tools.sheets import pages
from tools.sheets.problem import Version, draw
from tools.sheets.problems import BY_CHAPTER
from tools.sheets.versions import letters

KINDS = tuple(BY_CHAPTER[chapter] for chapter in (1, 5, 7, 8, 12, 17))


def _version(seed: int) -> Version:
    return Version(letters(str(seed)), [draw(kind, seed) for kind in KINDS])


def sheet_html(seed: int) -> str:
    return pages.sheets([_version(seed)])


def key_html(seed: int) -> str:
    return pages.keys([_version(seed)], f"python -m tools.handouts --seed {seed}")
