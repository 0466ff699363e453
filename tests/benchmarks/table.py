"""Print a reader's waits beside their targets, as a Markdown table."""

HEADER = "| What | Measured | Target |\n|---|--:|--:|"


def report(what, figure, limit, unit, *, at_least=False):
    missed = ", **missed**" * (figure < limit if at_least else figure > limit)
    target = f"{limit} {unit}{' or more' * at_least}{missed}"
    print(f"| {what} | {figure:.3g} {unit} | {target} |", flush=True)
