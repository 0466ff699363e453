"""List, for the editor, the names that may follow a dot."""

import numpy as np

from coursekit import datasets, draw, neighbors, networks


def public_names(*owners: object) -> list[str]:
    names: set[str] = set()
    for owner in owners:
        names.update(getattr(owner, "__all__", None) or dir(owner))
    return sorted(name for name in names if not name.startswith("_"))


def members() -> dict[str, list[str]]:
    """Return the names by what stands before the dot, and under "" for all else."""
    return {
        "np": public_names(np),
        "np.linalg": public_names(np.linalg),
        "np.random": public_names(np.random),
        "datasets": public_names(datasets),
        "draw": public_names(draw),
        "": public_names(
            np.ndarray,
            np.random.Generator,
            list,
            dict,
            neighbors.KNNClassifier,
            networks.Network,
        ),
    }
