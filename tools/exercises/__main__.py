"""Start a private notebook of your own exercises, and the file of their answers."""

import argparse
import shutil
from pathlib import Path

from tools.exercises import ANSWERS
from tools.notebooks import ROOT

TEMPLATE = Path(__file__).with_name("template")
NOTEBOOK = "book/my-exercises.ipynb"
FILES = [NOTEBOOK, f"{ANSWERS}/selftest_h.py"]  # .gitignore lists both


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.exercises", description=__doc__)
    parser.parse_args()
    for name in FILES:
        if (ROOT / name).exists():
            print(f"kept {name}, which is there already")
        else:
            shutil.copyfile(TEMPLATE / Path(name).name, ROOT / name)
            print(f"wrote {name}")
    print(f"Edit both. To check them, run: make refresh NOTEBOOKS={NOTEBOOK}")


if __name__ == "__main__":
    main()
