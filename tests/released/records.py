"""Read what `record` took down from a release. A record is never made again."""

import json
import pickle
from pathlib import Path

FOLDER = Path(__file__).parent
LATEST = "e954c38"


def recorded(name, release=LATEST):
    path = FOLDER / release / name
    load = pickle.loads if path.suffix == ".pickle" else json.loads
    return load(path.read_bytes())
