"""Chapter 18's own cells, run on a reader's files. tests/tables has the reading."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import accuracy_score, confusion_matrix, r2_score

from coursekit.datasets import penguins_csv
from tests.edition import require
from tests.tables.files import NOMINAL, NUMERIC
from tools.labels import label_faults, render
from tools.notebooks import ROOT, read

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

CHAPTER = ROOT / "book/18-neighbors-or-networks.ipynb"
require(CHAPTER)
CELLS = read(CHAPTER).cells
PENGUINS = pd.read_csv(penguins_csv())
LESSON = {
    "split_coin_flips",
    "coin_scores",
}  # these cells do not use the reader's table
ALONE = "Score each feature alone"
CHOOSE = "Choose and then test"
LIBRARY = "The same in scikit-learn"
END = "To remember"


def section(first, stop):
    """Return the code from one heading up to another."""
    a, b = (
        next(i for i, cell in enumerate(CELLS) if f"## {heading}" in cell.source)
        for heading in (first, stop)
    )
    code = [cell.source for cell in CELLS[a:b] if cell.cell_type == "code"]
    return "\n".join(part for part in code if not any(word in part for word in LESSON))


@pytest.fixture
def run(tmp_path):
    """Save a table, make the reader's four edits, and return the cells' variables."""

    def run(
        table, numeric=NUMERIC, nominal=NOMINAL, target="species", stop=ALONE, **how
    ):
        path = tmp_path / "mine.csv"
        table.to_csv(path, **{"index": False, "encoding": "utf-8"} | how)
        edits = {"path": path, "numeric": numeric, "nominal": nominal, "target": target}
        code = section("Your own table", stop)
        for name in edits:
            code, count = re.subn(rf"(?m)^{name} = .*", "", code)
            assert count == 1
        exec(next(cell.source for cell in CELLS if cell.cell_type == "code"), edits)
        figures = edits["figures"] = {}  # with their captions
        edits["show"] = lambda figure, caption, alt: figures.update({figure: caption})
        exec(code, edits)
        for figure in figures:
            assert not list(label_faults(figure, render(figure)[1]))
        return edits

    return run


def last_axes(names):
    return list(names["figures"])[-1].axes[0]


def model_inputs(names):
    train, test, prepare = names["X_train"], names["X_test"], names["prepare"]
    answers = [list(names[part]) for part in ("y_train", "y_test")]
    return prepare(train, train), prepare(test, train), *answers


def test_another_way_of_saving_gives_the_same_inputs(run):
    other = run(PENGUINS, sep=";", decimal=",", encoding="utf-16", index=True)
    np.testing.assert_equal(model_inputs(other), model_inputs(run(PENGUINS)))


@pytest.mark.parametrize(
    ("numeric", "nominal", "task"),
    [(["year"], ["sex"], "regression"), ([], ["year", "sex"], "classification")],
)
def test_the_list_of_the_target_decides_the_task(run, capsys, numeric, nominal, task):
    train, test, _, _ = model_inputs(run(PENGUINS, numeric, nominal, "year"))
    assert f"task: {task} of year" in capsys.readouterr().out
    assert train.shape == (258, 3) and test.shape == (86, 3)


def test_a_test_row_is_prepared_from_the_training_rows_alone(run):
    names = run(PENGUINS)
    train, prepare = names["X_train"], names["prepare"]
    rows = names["X_test"].head(3).copy()
    alone = prepare(rows.head(1), train)
    rows["body_mass_g"] = [rows["body_mass_g"].iloc[0], 1e9, np.nan]
    rows["island"] = [rows["island"].iloc[0], "Atlantis", "Dream"]
    together = prepare(rows, train)
    np.testing.assert_array_equal(together[:1], alone)
    assert together[2, 3] == 0 and not together[1, 4:7].any()


def coin_flips(seed, features, times):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(rng.random((200, len(features))), columns=features)
    table["coin"] = rng.choice(["heads", "tails"], 200)
    return pd.concat([table] * times).sample(frac=1, random_state=seed)


@pytest.mark.slow
@pytest.mark.parametrize(("features", "times"), [("abc", 2), ("a", 2), ("ab", 12)])
def test_copies_stay_on_one_side_of_every_split(run, capsys, features, times):
    table = coin_flips(0, list(features), times)
    names = run(table, list(features), ["coin"], "coin", LIBRARY)
    assert f"{200 * (times - 1):,} count as copies" in capsys.readouterr().out
    assert not set(names["X_train"].a) & set(names["X_test"].a)
    sample = names["X_sample"].a.to_numpy()
    for inside, outside in names["splits"]:
        assert not set(sample[inside]) & set(sample[outside])
    assert names["test_score"] < 0.7  # three standard errors above 0.5


def test_an_id_hides_no_copies(run):
    table = coin_flips(0, ["a", "b"], 2).assign(number=range(400))
    names = run(table, ["a", "b", "number"], ["coin"], "coin")
    assert not set(names["X_train"].a) & set(names["X_test"].a)


@pytest.mark.slow
def test_rows_that_are_equal_by_chance_are_not_copies(run, capsys):
    """With its four kinds of row as groups, XOR would score 0."""
    table = pd.DataFrame(np.random.default_rng(0).integers(2, size=(200, 2)))
    table = table.set_axis(["a", "b"], axis=1).eval("y = (a + b) % 2")
    names = run(table, [], ["a", "b", "y"], "y", LIBRARY)
    assert "\n0 count as copies" in capsys.readouterr().out
    assert names["test_score"] == 1


@pytest.mark.slow
def test_an_id_gives_itself_away_in_a_shuffled_file(run):
    table = PENGUINS.assign(number=range(344)).sample(frac=1, random_state=0)
    names = run(table, [*NUMERIC, "number"], stop=CHOOSE)
    assert names["alone"]["number"] > 0.95 and names["position_score"] < 0.6
    assert (
        "Alone, number nearly gives the answer" in list(names["figures"].values())[-1]
    )


def test_a_second_header_is_drawn_among_many_categories(run):
    answers = [f"answer {i % 12}" for i in range(60)]
    table = pd.DataFrame({"q": ["Why?", *answers], "y": ["Who?", *["a", "b"] * 30]})
    [(figure, caption)] = run(table, [], ["q", "y"], "y")["figures"].items()
    assert " Why? (1)" in [text.get_text() for text in figure.axes[0].texts]
    assert "such as 'Who?'" in caption


@pytest.mark.slow
def test_a_numeric_target_is_regressed_to_the_end(run, capsys):
    table = PENGUINS.copy()
    table["body_mass_g"] += np.random.default_rng(0).random(344)  # no tied distances
    names = run(table, target="bill_length_mm", stop=END, sep=";", decimal=",")
    _, test, _, answers = model_inputs(names)
    predicted = names["chosen"].predict(test)
    assert names["test_score"] == pytest.approx(r2_score(answers, predicted))
    assert names["test_score"] > 0.7 and -0.1 < names["blind_score"] <= 0
    dots = last_axes(names).collections[0].get_offsets()
    np.testing.assert_allclose(dots, np.c_[predicted, answers - predicted])
    ours, results = list(names["means"].values()), names["results"]
    np.testing.assert_allclose(results[[0, 1, 2, 6]], ours, atol=1e-3)
    np.testing.assert_allclose(results[[3, 4, 5]], ours[:3])
    assert results[7] > 0.7 and "." * 40 in capsys.readouterr().out


@pytest.mark.slow
def test_the_confusions_show_a_class_that_the_test_set_lacks(run):
    table = PENGUINS.copy()
    table.loc[np.random.default_rng(0).permutation(344)[-1], "island"] = "$$"
    names = run(table, NUMERIC, ["island"], "island", LIBRARY)
    answers, predicted = list(names["y_test"]), list(names["predicted"])
    labels = ["$$", "Biscoe", "Dream", "Torgersen"]
    ax = last_axes(names)
    assert "$$" not in answers
    assert [label.get_text() for label in ax.get_yticklabels()] == labels
    right = confusion_matrix(answers, predicted, labels=labels)
    np.testing.assert_array_equal(ax.images[0].get_array(), right)
    assert names["test_score"] == pytest.approx(accuracy_score(answers, predicted))


@pytest.mark.slow
def test_a_big_table_with_many_classes_and_categories(run, capsys):
    rng = np.random.default_rng(0)
    classes = rng.integers(25, size=32_000)
    table = pd.DataFrame({"x": classes + rng.normal(0, 0.3, 32_000)})
    table["postcode"] = rng.integers(5000, size=32_000)
    table["y"] = [f"A rather long name for the class {c}" for c in classes]
    names = run(table, ["x"], ["postcode", "y"], "y", LIBRARY)
    printed = capsys.readouterr().out
    assert "columns: 2, and features: 31" in printed
    assert "choosing on 3,000 of the 24,000 training rows" in printed
    assert "testing on 5,000 of the 8,000 test rows " + "." * 20 in printed
    assert names["test_score"] > 0.8 and names["blind_score"] < 0.06
    assert last_axes(names).images[0].get_array().shape == (10, 11)
