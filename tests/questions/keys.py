"""Compare what a test has computed with the key that a chapter gives."""

import re

from tests.edition import require
from tools.notebooks import ROOT, read


def key(number):
    """Return the letters of a question's right choices, as in "AC"."""
    chapter = int(number.split(".")[0])
    paths = (ROOT / "book").glob(f"**/{chapter:02}-*.ipynb")
    [path] = [path for path in paths if ".ipynb_checkpoints" not in path.parts]
    require(path)
    [text] = [c.source for c in read(path).cells if f"**Q{number}.**" in c.source]
    return "".join(re.findall(r"\*\*([A-E])\. Right\.\*\*", text))


def letters(**claims):
    """Return the letters of the claims that hold."""
    return "".join(letter for letter, holds in sorted(claims.items()) if holds)
