"""Try each claim about k-NN, and each reason that is offered for it."""

import re

import numpy as np

from tests.tools.sheets.solvers.common import nearest_rows, predicted

NAMES = np.array(list("TUVWXYZ"))


def judge_winner(x, y, q, claim):
    """Return whether the claim is true, and whether each of its reasons is."""
    near = nearest_rows(abs(x - q), claim["k"])
    facts = {}
    for label in "+−":
        signs = np.where(y[near] == label, 1, -1)
        facts[f"class {label} has the larger number"] = signs.sum() > 0
        facts[f"class {label} have the larger sum"] = sum(signs / abs(x[near] - q)) > 0
    winner = predicted(x, y, [q], claim["k"], claim["weights"])[0]
    return winner == claim["class"], facts


def judge_relabeling(x, y, q, claim):
    is_chosen = claim["point"] == NAMES
    near = nearest_rows(abs(x - q), claim["k"])
    votes = is_chosen[near].any()
    allies = sum(y[near] == y[is_chosen])
    relabeled = np.where(is_chosen == (y == "+"), "−", "+")
    before, after = [predicted(x, labels, [q], claim["k"]) for labels in (y, relabeled)]
    return before[0] != after[0], {
        "no other point": votes and len(near) == 1,
        "won by 2 to 1": votes and allies == 2,
        "too far": not votes,
        "already lost": votes and allies < len(near) / 2,
    }


def judge_own_class(x, y, q, claim):
    is_chosen = claim["point"] == NAMES
    q, label = x[is_chosen][0], y[is_chosen][0]
    kept = ~is_chosen | (claim["stored"] == "yes")
    near = nearest_rows(abs(x[kept] - q), claim["k"])
    votes = is_chosen[kept][near].any()
    allies = sum(y[kept][near] == label)
    return predicted(x[kept], y[kept], [q], claim["k"])[0] == label, {
        "no other point": votes and len(near) == 1,
        "another point": allies - votes > 0,
        "outvote": votes and allies < len(near) / 2,
        "has no vote": not votes and allies == 0,
    }


def judge_everywhere(x, y, q, claim):
    queries = np.arange(-1, 18, 0.25) + 0.01
    is_same = len(set(predicted(x, y, queries, claim["k"], claim["weights"]))) == 1
    all_vote = claim["k"] == len(x)
    return is_same, {
        "never change": all_vote and claim["weights"] == "equal",
        "majority does not": not all_vote and is_same,
        "so does their majority": not all_vote and not is_same,
        "outweigh": all_vote and not is_same,
    }


JUDGES = [judge_winner, judge_relabeling, judge_own_class, judge_everywhere]


def claims(p):
    answers = {}
    for number, (judge, claim) in enumerate(zip(JUDGES, p.claims, strict=True), 1):
        is_true, facts = judge(np.array(p.x), np.array(p.y), p.q, claim)
        reasons = [re.escape(words) for words, holds in facts.items() if holds]
        assert reasons
        answers[f"claim {number}"] = re.compile(f"^{is_true}.*({'|'.join(reasons)})")
    return answers
