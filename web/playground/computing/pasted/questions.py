"""The switches of a pasted table's preview, and the reader's answers to them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from coursekit.tables.options import Doubt, Options

T = TypeVar("T")


@dataclass
class Question:
    label: str
    control: Literal["menu", "switch"]
    choices: list[str]
    chosen: int | None  # None while the text reads two ways, and the reader must say
    doubt: str


class Questions:
    """Collects what is asked while a text is read."""

    def __init__(self, answers: dict[str, int]) -> None:
        self.answers = answers  # by label, the position of the reader's choice
        self.asked: dict[str, Question] = {}
        self.options = Options()

    @property
    def settled(self) -> bool:
        return all(question.chosen is not None for question in self.asked.values())

    def ask(
        self,
        label: str,
        choices: list[str],
        likely: int,
        doubt: str = "",
        control: Literal["menu", "switch"] = "switch",
    ) -> int:
        """Return the reader's choice, or else the likely one, for the preview."""
        chosen = self.answers.get(label)
        if chosen not in range(len(choices)):  # another answer can remove a column
            chosen = None if doubt else likely
        self.asked[label] = Question(label, control, choices, chosen, doubt)
        return likely if chosen is None else chosen

    def settle(self, doubt: Doubt) -> None:
        """Ask which of the table reader's readings is right, and take its options."""
        choices = [meaning.capitalize() for meaning in doubt.readings]
        choice = 0
        if len(choices) > 1:
            # The last reading takes the text as it is written.
            choice = self.ask(doubt.finding, choices, len(choices) - 1, "Which is it?")
        self.options = replace(self.options, **list(doubt.readings.values())[choice])

    def until_settled(self, read: Callable[[Options], T]) -> T:
        while True:
            try:
                return read(self.options)
            except Doubt as doubt:
                self.settle(doubt)
