"""Read a problem's key."""


def named_answers(problem):
    return {name: a for part in problem.parts for name, a in part.answers.items()}
