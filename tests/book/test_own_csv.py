"""Chapter 18's own cells, run on a reader's files. tests/tables has the reading."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import accuracy_score, confusion_matrix, r2_score

from coursekit.datasets import penguins_csv
from tests.tables.files import NOMINAL, NUMERIC
from tools.labels import label_faults, render
from tools.notebooks import ROOT, read

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

CELLS = read(ROOT / "book/18-neighbors-or-networks.ipynb").cells
PENGUINS = pd.read_csv(penguins_csv())
CHOOSE, LIBRARY, END = "Choose and then test", "The same in scikit-learn", "To remember"


def section(first, stop):
    """Return the code from one heading up to another."""
    a, b = (
        next(i for i, cell in enumerate(CELLS) if f"## {heading}" in cell.source)
        for heading in (first, stop)
    )
    return "\n".join(cell.source for cell in CELLS[a:b] if cell.cell_type == "code")


@pytest.fixture
def run(tmp_path):
    """Save a table, make the reader's four edits, and return the cells' variables."""

    def run(
        table, numeric=NUMERIC, nominal=NOMINAL, target="species", stop=CHOOSE, **how
    ):
        path = tmp_path / "mine.csv"
        table.to_csv(path, **{"index": False, "encoding": "utf-8"} | how)
        edits = {"path": path, "numeric": numeric, "nominal": nominal, "target": target}
        code = section("Your own table", stop)
        for name in edits:
            code, count = re.subn(rf"(?m)^{name} = .*", "", code)
            assert count == 1
        exec(next(cell.source for cell in CELLS if cell.cell_type == "code"), edits)
        figures = edits["figures"] = []
        edits["show"] = lambda figure, caption, alt: figures.append(figure)
        exec(code, edits)
        for figure in figures:
            assert not list(label_faults(figure, render(figure)[1]))
        return edits

    return run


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


@pytest.mark.slow
def test_a_numeric_target_is_regressed_to_the_end(run, capsys):
    names = run(PENGUINS, target="bill_length_mm", stop=END, sep=";", decimal=",")
    _, test, _, answers = model_inputs(names)
    predicted = names["chosen"].predict(test)
    assert names["test_score"] == pytest.approx(r2_score(answers, predicted))
    assert names["test_score"] > 0.7 and -0.1 < names["blind_score"] <= 0
    dots = names["figures"][1].axes[0].collections[0].get_offsets()
    np.testing.assert_allclose(dots, np.c_[predicted, answers - predicted])
    ours, results = list(names["means"].values()), names["results"]
    np.testing.assert_allclose(results[[0, 1, 2, 6]], ours, atol=1e-3)
    np.testing.assert_allclose(results[[3, 4, 5]], ours[:3], atol=1e-3)
    assert results[7] > 0.7 and "." * 40 in capsys.readouterr().out


@pytest.mark.slow
def test_the_confusions_show_a_class_that_the_test_set_lacks(run):
    table = PENGUINS.copy()
    table.loc[np.random.default_rng(0).permutation(344)[-1], "island"] = "$$"
    names = run(table, NUMERIC, ["island"], "island", LIBRARY)
    answers, predicted = list(names["y_test"]), list(names["predicted"])
    labels = ["$$", "Biscoe", "Dream", "Torgersen"]
    [ax] = names["figures"][1].axes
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
    assert "2 columns become 31 features" in printed
    assert "choosing on 3,000 of the 24,000 training rows" in printed
    assert "testing on 5,000 of the 8,000 test rows " + "." * 20 in printed
    assert names["test_score"] > 0.8 and names["blind_score"] < 0.06
    assert names["figures"][1].axes[0].images[0].get_array().shape == (10, 11)
