"""Join a module and all that it imports into one plain script.

A page opened from a file may load no module, and a build may have no npm. The modules
may use only plain named imports, and no two may declare the same name.
"""

import re
from pathlib import Path

from sphinx.application import Sphinx

IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
EXPORT = re.compile("^export ", re.MULTILINE)


def modules(path: Path) -> list[Path]:
    """Return a module's file, after those of all that it imports, each once."""
    found = []
    for name in IMPORT.findall(path.read_text("utf-8")):
        found += modules((path.parent / name).resolve())
    found.append(path)
    return list(dict.fromkeys(found))


def join_modules(app: Sphinx, main: str, name: str) -> None:
    """Write `_static/name`, from the module at `main` in the repository."""
    code = "".join(path.read_text("utf-8") for path in modules(Path(app.srcdir) / main))
    code = IMPORT.sub("", code)
    code = EXPORT.sub("", code)
    target = Path(app.outdir) / "_static" / name
    target.parent.mkdir(parents=True, exist_ok=True)
    # In a strict block, two modules that use one name are a syntax error.
    target.write_text(f'"use strict";\n{{\n{code}}}\n', "utf-8")
