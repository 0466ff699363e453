"""Rerun notebooks and save their outputs: python -m tools.refresh [NOTEBOOK ...]"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat

from tools.notebooks import WORKERS, all_notebooks, execute, tidy


def refresh(path: Path) -> None:
    nbformat.write(tidy(execute(path)), path)
    print(f"refreshed {path.name}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, default=all_notebooks())
    notebooks = parser.parse_args().notebooks
    with ThreadPoolExecutor(WORKERS) as pool:
        list(pool.map(refresh, notebooks))  # taking the results raises any error


if __name__ == "__main__":
    main()
