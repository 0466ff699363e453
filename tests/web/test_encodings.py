"""The build reads other programs as UTF-8, whatever the locale.

test_rebuilding.py builds a whole site, and sees that no file is left to the locale.
"""

import os
import subprocess
import sys

import pytest

from tools.notebooks import ROOT

# A locale whose encoding is ASCII, which Python may not replace by UTF-8.
NOT_UTF_8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
CALLER = """
import sys
from pathlib import Path
from web.runtime.fetching import Unavailable, call

try:
    call("it", [sys.executable, "-c", f"import sys; {sys.argv[1]}; exit(1)"], Path())
except Unavailable as cause:
    sys.stdout.buffer.write(str(cause).encode())
"""


@pytest.mark.parametrize(
    "program, complaint",
    [
        (r"sys.stderr.buffer.write('\u2718 \u8bfe'.encode())", "✘ 课"),
        (r"sys.stderr.write('\u2718 \u8bfe')", "✘ 课"),
        (r"sys.stderr.buffer.write(b'no \xff')", "no \ufffd"),
    ],
    ids=["as esbuild writes", "as pip writes", "in another encoding"],
)
def test_a_programs_complaint_is_passed_on(program, complaint):
    said = subprocess.check_output(
        [sys.executable, "-c", CALLER, program], cwd=ROOT, env=os.environ | NOT_UTF_8
    )
    assert said.decode() == f"it failed: {complaint}"
