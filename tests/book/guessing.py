"""Guess the answers without understanding them, and compare that with chance."""

import re
from functools import partial
from math import comb
from typing import NamedTuple

import numpy as np

from tools.questions import LETTERS, Form

ABSOLUTE = re.compile(
    r"\b(always|never|only|every|all|any|must|cannot|no|none)\b", re.I
)
HEDGE = re.compile(r"\b(can|may|might|usually|often|tends?|some|about|likely)\b", re.I)


class Bet(NamedTuple):
    """A guess at one question, as four counts."""

    options: int
    right: int
    picked: int
    hits: int

    def chances(self):
        """Return the probabilities of 0, 1, ... hits, for a pick at random."""
        wrong = self.options - self.right
        ways = [
            comb(self.right, hits) * comb(wrong, self.picked - hits)
            for hits in range(self.picked + 1)
        ]
        return np.array(ways) / comb(self.options, self.picked)


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def length(choice, question):
    """Count about what the reader sees, where a command of TeX is one symbol."""
    symbols = re.sub(r"\\[a-zA-Z]+", "x", choice.text)
    return len(re.sub(r"[${}^_*`]", "", symbols))


def shared_with_stem(choice, question):
    return len(words(choice.text) & words(question.stem))


def shared_with_others(choice, question):
    others = [other for other in question.choices if other is not choice]
    return sum(len(words(choice.text) & words(other.text)) for other in others)


def extreme(best, measure):
    def picks(choice, question):
        values = [measure(other, question) for other in question.choices]
        return measure(choice, question) == best(values)

    return picks


def saying(pattern):
    return lambda choice, question: bool(re.search(pattern, choice.text))


def at(letter):
    return lambda choice, question: choice.letter == letter


CUES = {
    "the longest choice": extreme(max, length),
    "the shortest choice": extreme(min, length),
    "the choice most like the stem": extreme(max, shared_with_stem),
    "the choice most like the others": extreme(max, shared_with_others),
    'the choices with words such as "always"': saying(ABSOLUTE),
    'the choices with words such as "usually"': saying(HEDGE),
    '"True"': saying("^True, because"),
    **{f"choice {letter}": at(letter) for letter in LETTERS},
}


def by_cue(cue, wanted, question):
    picked = [choice for choice in question.choices if cue(choice, question) == wanted]
    hits = sum(choice.right for choice in picked)
    return Bet(len(question.choices), len(question.key), len(picked), hits)


def by_count(ticks, question):
    """The options are the numbers of ticks. Few readers expect none, or all."""
    options = len(question.choices) - 1
    if question.form is not Form.ALL or ticks > len(question.choices):
        return None
    return Bet(options, right=1, picked=1, hits=int(len(question.key) == ticks))


def tick_all(question):
    return by_count(len(question.choices), question)


STRATEGIES = {
    **{f"Pick {name}": partial(by_cue, cue, True) for name, cue in CUES.items()},
    **{f"Avoid {name}": partial(by_cue, cue, False) for name, cue in CUES.items()},
    **{f"Tick exactly {ticks}": partial(by_count, ticks) for ticks in (1, 2, 3, 4)},
    "Tick all": tick_all,
}
# A book whose keys were drawn by lot fails at most one time in twenty.
SIGNIFICANT = 0.05 / len(STRATEGIES)


class Score(NamedTuple):
    hits: int
    expected: float
    p_value: float  # the chance of so many hits or more


def score(strategy, questions):
    chances = np.ones(1)
    hits = 0
    for bet in filter(None, map(strategy, questions)):
        chances = np.convolve(chances, bet.chances())
        hits += bet.hits
    return Score(hits, chances @ np.arange(len(chances)), chances[hits:].sum())


def giveaways(questions):
    """Return the strategies that beat chance, each with its score."""
    scores = {name: score(each, questions) for name, each in STRATEGIES.items()}
    return {name: each for name, each in scores.items() if each.p_value < SIGNIFICANT}
