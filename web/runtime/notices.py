"""Gather the licenses of the others' software that the site hands out."""

from pathlib import Path

from web.runtime.archives import Files

INTRODUCTION = """\
The exercises and the playground run on the following software. Its code is not changed,
but the Python modules that every start needs are given in compiled form.

Pyodide {pyodide}, by the Pyodide contributors, under the Mozilla Public License 2.0
<https://mozilla.org/MPL/2.0/>. Its source is at <https://github.com/pyodide/pyodide>.
It holds Python, copyright (c) 2001 Python Software Foundation, all rights reserved,
under the PSF License Agreement <https://docs.python.org/3/license.html>.

NumPy, without its tests and development files, and the editor follow with their terms.
"""


def notices(
    root: Path, pyodide_version: str, numpy: Files, packages: list[str]
) -> bytes:
    """Return one text, for Pyodide, NumPy's wheel and the bundled npm `packages`."""
    licenses = {name: text for name, text in numpy.items() if "info/licenses/" in name}
    for name in packages:
        [path] = (root / "node_modules" / name).glob("LICENSE*")
        licenses[name] = path.read_bytes()
    text = INTRODUCTION.format(pyodide=pyodide_version).encode()
    for name, terms in licenses.items():
        text += f"\n\n===== {name} =====\n\n".encode() + terms
    return text
