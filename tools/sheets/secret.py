"""The secret from which a set of versions is drawn, and the format that it names.

Format 1 is 32 hexadecimal digits. Format 2 is "v2" and 40 such digits: one that has
lost its beginning is refused, and cannot pass for format 1.
"""

import re
import secrets

from tools.sheets.problem import Kind
from tools.sheets.problems import FORMAT_1, KINDS

KINDS_BY_FORMAT = {"[0-9a-f]{32}": FORMAT_1, "v2[0-9a-f]{40}": KINDS}


def new_secret() -> str:
    return f"v2{secrets.token_hex(20)}"


def kinds_for(secret: str) -> dict[str, Kind]:
    """Return each kind of problem by its name, in the secret's format."""
    for pattern, kinds in KINDS_BY_FORMAT.items():
        if re.fullmatch(pattern, secret):
            return kinds
    raise ValueError(
        "a secret is v2 and 40 characters from 0-9 and a-f, or just 32 of them, but "
        "this one is neither. Copy it whole from secret.txt, or leave out --secret "
        "to get a new one."
    )
