"""Material for exercise 12.3. On the page, its sizes would be half the answer."""

import numpy as np

from coursekit.networks import Network


def make_starts() -> dict[str, Network]:
    """Return the two networks that exercise 12.3 trains."""
    weights = [np.full((2, 4), 0.5), np.full((4, 1), 0.5)]
    biases = [np.zeros(4), np.zeros(1)]
    return {
        "equal start": Network.from_weights(weights, biases),
        "random start": Network([2, 4, 1], random_state=0),
    }
