"""Write the built site as one PDF, into the site's folder."""

import argparse
import subprocess
import sys

from tools.chromium import find_chromium
from tools.notebooks import ROOT
from tools.serve import SITE


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.pdf", description=__doc__)
    parser.parse_args()
    if not (SITE / "index.html").exists():
        parser.error("the site is not built. Run: jupyter-book build .")
    if not find_chromium():
        parser.error("the PDF needs Chromium or Chrome on the PATH.")
    # A command starts the site's code as a program, since `web` imports `tools`.
    sys.exit(subprocess.call([sys.executable, "-m", "web.pdf", SITE], cwd=ROOT))


if __name__ == "__main__":
    main()
