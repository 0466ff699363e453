"""What lab 18 says will happen."""

from tests.labs.trying import Try

STACK = "X = np.column_stack(parts)"
SHUFFLE = "y = np.random.default_rng(seed).permutation(y)"
STANDARDIZE = "Z = evaluation.Standardizer().fit(filled[inside]).transform(filled)"


def only_the_neighbors_suffer(after, before):
    for name in "1-NN", "5-NN":
        assert after.scores[name] < before.scores[name] - 0.09
    assert after.scores["network"] == before.scores["network"]


def the_models_fall_to_the_baseline(after, before):
    *models, baseline = after.scores.values()
    assert sum(models) / 4 < baseline + 0.05  # a single one may be lucky


def fifteen_neighbors_are_too_many(after, before):
    assert "R²" in after.drawn[0]["title"] and abs(len(after.inside) - 24) <= 2
    better = min(after.scores["5-NN"], after.scores["network"])
    assert after.scores["15-NN"] < better - 0.15


TRIES = [
    Try(1, {STANDARDIZE: "Z = filled"}, only_the_neighbors_suffer),
    Try(2, {STACK: f"{STACK}\n{SHUFFLE}"}, the_models_fall_to_the_baseline),
    Try(3, {'target = "species"': 'target = "mass_g"'}, fifteen_neighbors_are_too_many),
]
