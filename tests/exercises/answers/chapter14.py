"""Answers to the exercises of chapter 14, Overfitting."""

import math
import operator

import numpy as np


def by_prefixes(losses, patience):
    for end in range(len(losses)):
        best = np.argmin(losses[: end + 1])
        if end - best == patience:
            break
    return best


def counting(better=operator.lt, start=math.inf, resets=True, extra=0):
    def epoch_to_keep(losses, patience):
        lowest, best, waited = start, 0, 0
        for epoch, loss in enumerate(losses):
            if better(loss, lowest):
                lowest, best, waited = loss, epoch, 0 if resets else waited
            else:
                waited += 1
                if waited >= patience + extra:
                    break
        return best

    return epoch_to_keep


def against_the_last(losses, patience):
    best = 0
    for epoch in range(1, len(losses)):
        if losses[epoch] < losses[epoch - 1]:
            best = epoch
        if epoch - best == patience:
            break
    return best


def where_it_stops(losses, patience):
    for epoch in range(len(losses)):
        if epoch - np.argmin(losses[: epoch + 1]) == patience:
            break
    return epoch


right = counting()

RIGHT = {
    "14.1": [by_prefixes, right],
    "14.3": [{"final w": 1.33}],
}

WRONG = {
    "14.1": [
        (lambda losses, patience: losses.index(min(losses)), "training has stopped"),
        (counting(operator.le), "A tie"),
        (counting(resets=False), "Start the wait again"),
        (counting(extra=1), "too long"),
        (counting(extra=-1), "too soon"),
        (against_the_last, "not the last one"),
        (where_it_stops, "Go back"),
        (lambda losses, patience: losses[right(losses, patience)], "the best loss"),
        (lambda *case: right(*case) + 1, "counted from 0"),
        (counting(start=1000), "not right yet"),
        (counting(lambda loss, lowest: loss < lowest - 1e-4), "not right yet"),
        (counting(lambda loss, lowest: not lowest or loss < lowest), "not right yet"),
        (lambda losses, patience: right(losses, min(patience, 2)), "not right yet"),
    ],
    "14.2": [
        ({"training": 100}, "not a percentage"),
        ({"test": 14}, "not a percentage"),
        ({"training": 0.0}, "not the error rate"),
        ({"test": 0.9}, "not the error rate"),
        ({"training with decay": 0.61}, "not the error rate"),
        ({"training": 0.1}, "Score against"),
        ({"training with decay": 0.1}, "Score against"),
        ({"training with decay": 1.0}, "with weight_decay"),
    ],
    "14.3": [
        ({"w after one step": 1.2}, "left out the penalty"),
        ({"final w": 1.5}, "left out the penalty"),
        ({"w after one step": 1.1}, "not 2λw"),
        ({"final w": 1.2}, "not 2λw"),
        ({"w after one step": 1.25, "final w": 1.71}, "toward 0"),
        ({"w after one step": 1.35, "final w": 1.41}, "cancels the 2"),
        ({"w after one step": 1.05}, "a factor x"),
        ({"w after one step": 0.7}, "multiplies λw too"),
        ({"w after one step": 0.85}, "uphill"),
    ],
}
