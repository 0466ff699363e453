"""Right answers agree with the reference beyond the few cases of a check."""

from coursekit.exercises.kinds import Function
from tests.answers.solutions import solution
from tests.answers.trying import disagreement, each, fail, key_file, listed, tried_file

TRIES = 10


@each(Function)
def test_right_answers_agree_on_generated_inputs(number):
    answers = {f"The book's solution to {number}": solution(number)}
    for i, answer in enumerate(listed("RIGHT", number)):
        answers[f'RIGHT["{number}"][{i}] in {tried_file(number)}'] = answer
    for name, answer in answers.items():
        verdict = disagreement(number, answer, TRIES)
        if verdict:
            fail(
                f'{name} fails on an input from INPUTS["{number}"]. If the statement '
                "rules that input out, correct INPUTS. If the answer is wrong, correct "
                f"it, and add such a case in {key_file(number)}. If it is right, "
                f"correct the reference there, or its `others`. {verdict}"
            )
