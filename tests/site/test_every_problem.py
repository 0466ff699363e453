"""Every kind of problem can be solved on a phone, from the numbers that it states."""

import re

import numpy as np
from playwright.sync_api import expect

from tests.edition import require
from tests.site.accessibility import serious_violations
from tests.site.browsing import TOUCH
from tests.site.practicing import PRACTICE, Problem, outline, pool
from tests.site.screens import sticking_out
from tests.tools.sheets.solvers import option_for, solve

require(PRACTICE)

FIELDS = """form => [...form.querySelectorAll("fieldset")].map(box => {
    const inputs = [...box.querySelectorAll("input")];
    const {name, type, className} = inputs[0];
    return {name, type, className, options: inputs.map(input => input.value)};
})"""
VERDICTS = """form => [...form.querySelectorAll("input")].map(
    input => [input.name, input.getAttribute("aria-invalid")]
)"""
OPEN_WORKINGS = """form => Promise.all([...form.querySelectorAll("details")].map(
    fold => new Promise(done => {
        fold.addEventListener("toggle", done);
        fold.querySelector("summary").click();
    })
))"""
RAW_TEX = re.compile(r"[$\\^_]|&\w+;")


def kinds():
    return [k["name"] for chapter in outline()["chapters"] for k in chapter["kinds"]]


def typed(field, answer):
    """Return each input's text for a solver's answer, or the options to choose."""
    if field["type"] == "radio":
        return [option_for(answer, field["options"])]
    if field["type"] == "checkbox":
        return [option_for(member, field["options"]) for member in answer]
    if field["className"] == "practice-names":
        return [", ".join(answer)]
    if field["className"] == "practice-line":
        return [" ".join(f"({x:g}, {y:g})" for x, y in answer)]
    # Twelve digits are more than any answer needs, and hide the computer's rounding.
    return [f"{number:.12g}" for number in np.ravel(answer).astype(float)]


def spoiled(field, texts):
    """Return an entry that can be read, and is wrong in each of its inputs."""
    if field["type"] != "text":
        unchosen = [option for option in field["options"] if option not in texts]
        return unchosen[:1] or texts[1:]
    if field["className"] == "practice-names":
        return [", ".join(texts[0].split(", ")[:-1])]
    if field["className"] == "practice-line":
        return ["(0, 0) (1, 1)"]
    if field["className"] == "practice-weights":
        return ["0"] * len(texts)
    return [str(float(text) + 1) for text in texts]


def right_entries(problem, kind):
    answers = solve(kind, problem.given)
    fields = problem.form.evaluate(FIELDS)
    assert {field["name"] for field in fields} == answers.keys()
    return {field["name"]: typed(field, answers[field["name"]]) for field in fields}


def check(problem, entries, *, invalid):
    problem.enter(entries)
    problem.press("Check")
    verdicts = problem.form.evaluate(VERDICTS)
    others = [name for name, verdict in verdicts if verdict != invalid]
    assert others == [], (problem.given, entries)


def with_every_type_of_field(names):
    """Return a few kinds that together have all the types of answer."""
    types = {
        name: {key["type"] for part in pool(name)[0]["parts"] for key in part["keys"]}
        for name in names
    }
    chosen = []
    missing = set().union(*types.values())
    while missing:
        chosen.append(max(names, key=lambda name: len(types[name] & missing)))
        missing -= types[chosen[-1]]
    return chosen


def test_each_kind_accepts_its_solvers_answers_and_no_others(new_page):
    page = new_page(PRACTICE, **TOUCH)
    for_axe = with_every_type_of_field(kinds())
    for kind in kinds():
        page.get_by_label("Topic").select_option(kind)
        problem = Problem(page).of_kind(kind)
        first = problem.given
        check(problem, right_entries(problem, kind), invalid="false")
        expect(problem.status).to_contain_text("Every part is right")

        problem.press("Another problem")
        expect(problem.form).not_to_have_attribute("data-given", first)
        right = right_entries(problem, kind)
        fields = problem.form.evaluate(FIELDS)
        wrong = {f["name"]: spoiled(f, right[f["name"]]) for f in fields}
        check(problem, right, invalid="false")
        check(problem, wrong, invalid="true")

        problem.form.evaluate(OPEN_WORKINGS)
        assert sticking_out(page) == [], kind
        assert RAW_TEX.findall(problem.form.inner_text()) == [], kind
        if kind in for_axe:
            assert serious_violations(page) == [], kind
