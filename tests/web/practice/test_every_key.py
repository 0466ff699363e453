"""The page's judge accepts what a sheet's key prints, and knows each slip."""

import re

import pytest

from tests.web.practice.judge import call_all
from tools.sheets.answers import Choice, Line, Names, Numbers, Selection
from tools.sheets.problem import draw
from tools.sheets.problems import KINDS
from web.practice.forms import flat, key

pytestmark = pytest.mark.slow
SEEDS = range(20)


@pytest.fixture(scope="module")
def answers():
    """Each answer of each version, with a label for messages and the page's key."""
    return [
        (f"{kind} {seed}: {name}", answer, key(name, answer))
        for kind in KINDS
        for seed in SEEDS
        for part in draw(KINDS[kind], seed).parts
        for name, answer in part.answers.items()
    ]


def copied(answer, text):
    """Return what a student enters who copies this text from a key."""
    if isinstance(answer, Choice | Names | Line):
        return [text]
    if isinstance(answer, Selection):
        return text.split(", ")
    return re.findall(r"−?[\d.]+", text)


def test_the_printed_key_is_right(answers):
    calls = [[form, copied(answer, answer.shown)] for _, answer, form in answers]
    results = zip(answers, call_all("judge", calls), strict=True)
    assert [label for (label, *_), r in results if r["outcome"] != "right"] == []


def entered(answer, value):
    """Return what a student enters who has this value, rounded as the problem asks."""
    if isinstance(answer, Choice | Selection):
        return [str(member) for member in flat(value)]
    if isinstance(answer, Names | Line):
        return [" ".join(map(str, flat(value)))]
    digits = 9 if answer.digits is None else answer.digits
    return [f"{float(number):z.{digits}f}" for number in flat(value)]


def differences(answer, texts, value):
    """Return the places at which an entry does not say this value."""
    if isinstance(answer, Numbers):
        half = 0 if answer.digits is None else 0.5 * 10**-answer.digits
        pairs = enumerate(zip(texts, flat(value), strict=True))
        return {i for i, (text, n) in pairs if abs(float(text) - n) > half + 1e-8}
    said = entered(answer, value)
    if isinstance(answer, Selection):
        return set(texts) ^ set(said)
    return set() if texts == said else {0}


def explains(answer, texts, slip):
    """Say whether a slip gives this entry. Of numbers, only the wrong ones count."""
    unexplained = differences(answer, texts, slip)
    if isinstance(answer, Numbers):
        unexplained &= differences(answer, texts, answer.value)
    return not unexplained


def test_a_slip_is_wrong_and_is_named_unless_another_gives_the_same(answers):
    calls, wanted = [], []
    for label, answer, form in answers:
        for slip, value in zip(form["slips"], answer.slips.values(), strict=True):
            texts = entered(answer, value)
            if not differences(answer, texts, answer.value):
                continue
            alike = [v for v in answer.slips.values() if explains(answer, texts, v)]
            calls.append([form, texts])
            wanted.append((label, slip["advice"] if len(alike) == 1 else None))
    faults = [
        (label, advice, result)
        for (label, advice), result in zip(
            wanted, call_all("judge", calls), strict=True
        )
        if result["outcome"] != "wrong" or advice not in (None, result["advice"])
    ]
    assert faults == []
    assert sum(advice is not None for _, advice in wanted) > 0.9 * len(wanted)
