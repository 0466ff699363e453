"""Judge an answer of the type `Weights`."""

import operator

import numpy as np

RELATIONS = {">=": operator.ge, "<": operator.lt}


def accepts(answer, w):
    return all(
        RELATIONS[relation](np.dot(factors, w), 0)
        for factors, relation, _ in answer.conditions
    )
