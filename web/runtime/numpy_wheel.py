"""Fetch the NumPy that requirements-browser.txt pins."""

import sys
from pathlib import Path

from web.runtime.archives import fingerprint
from web.runtime.fetching import call

# Those of the Python in package.json's Pyodide.
TAGS = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
DOWNLOAD = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]


def fetch(root: Path, cache: Path) -> Path:
    """Return the wheel's file, which is fetched once for each state of the pins."""
    pins = root / "requirements-browser.txt"
    folder = cache / fingerprint(pins.read_bytes())
    if not any(folder.glob("*.whl")):
        call("pip download", [*DOWNLOAD, *TAGS, "-d", folder, "-r", pins], root)
    return next(folder.glob("*.whl"))
