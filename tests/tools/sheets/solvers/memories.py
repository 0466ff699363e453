"""Networks that give back what they hold: autoencoders, Hopfield's, and attention."""

import numpy as np
from scipy import special
from scipy.spatial.distance import cdist

from coursekit.networks import Network
from coursekit.networks.hopfield import Hopfield, settle
from tests.tools.sheets.solvers.common import floats, least


def codes(p):
    def run(signs):
        weights = [signs * p.W, floats([p.u]).T]
        return Network.from_weights(weights, [signs * p.b, [p.bias]]).forward(np.eye(4))

    sweep = run(np.ones(2))
    _, H, outputs = sweep.outputs
    [on] = np.flatnonzero(outputs > 0.5)
    new_H = run(np.where(np.arange(1, 3) == p.unit, -1, 1)).outputs[1]
    # The unit must get its old sums from the new codes.
    bias, *weights = np.linalg.lstsq(np.c_[np.ones(4), new_H], sweep.sums[-1][:, 0])[0]
    return {
        "codes": H,
        "pattern": on + 1,
        "output": outputs[on],
        "new code": new_H[0],
        "weights": weights,
        "bias": bias,
    }


def autoencode(X, v):
    """Return the codes, the reconstructions and their errors."""
    V, mean = floats([v]).T, np.mean(X, axis=0)
    options = {"response": "linear", "output": "linear"}
    network = Network.from_weights([V, V.T], [-mean @ V, mean], **options)
    _, h, rebuilt = network.forward(X).outputs
    return h[:, 0], rebuilt, np.sum((rebuilt - X) ** 2, axis=1)


def projection(p):
    h, rebuilt, errors = autoencode(p.X, p.v)
    second = autoencode(p.X, p.axis)[2].mean()
    return {
        "mean": np.mean(p.X, axis=0),
        "codes": h,
        "reconstruction": rebuilt[0],
        "its error": errors[0],
        "variance": h.var(),
        "mean error": errors.mean(),
        "error of the second": second,
        "smaller": least(["first", "second"], [errors.mean(), second]),
    }


def hopfield(p):
    memory, s, sums = Hopfield().fit(p.X), floats(p.s), []
    W, order = memory.weights_, np.subtract(p.order, 1)
    for j in order:
        sums.append(W[j] @ s)
        s = memory.recall(s, clamp=np.arange(5) != j)
    assert np.abs(sums).min() > 0.1
    assert not list(settle(W, s, order, np.random.default_rng(0)))
    start, end = memory.energy([p.s, s])
    return {
        "above the diagonal, by rows": W[np.triu_indices(5, 1)],
        "sums": sums,
        "state": s,
        "pattern": "ABC"[p.X.index(s.tolist())],
        "start": start,
        "end": end,
    }


def attention(p):
    z = p.X @ floats(p.q) / np.sqrt(len(p.q))
    return {
        "scores": z,
        "weights": special.softmax(z),
        "output": special.softmax(z) @ p.V,
        "limit": special.softmax(1000 * z) @ p.V,
        "key by distance": least([1, 2, 3], cdist([p.q], p.X)[0]),
    }
