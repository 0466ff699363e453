"""Time the kit beside its peers: python -m tests.benchmarks [GROUP ...] [--quick]"""

import argparse
import importlib
from pathlib import Path

from tests.benchmarks.contest import run

if __name__ == "__main__":
    groups = [p.stem[5:] for p in sorted(Path(__file__).parent.glob("rows_*.py"))]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=groups, help=", ".join(groups))
    parser.add_argument("--quick", action="store_true", help="skip the tenfold sizes")
    arguments = parser.parse_args()
    print("| Work | Peer | Ours (s) | Peer (s) | Ratio | Target | Our peak (MB) |")
    print("|---|---|--:|--:|--:|---|--:|")
    for group in arguments.groups:
        for row in importlib.import_module(f"tests.benchmarks.rows_{group}").ROWS:
            for scale in (1, 10) if row.generated and not arguments.quick else (1,):
                print(run(row, scale), flush=True)
