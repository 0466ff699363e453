"""Print a reader's waits beside their targets, as a Markdown table."""

HEADER = "| What | Measured | Target |\n|---|--:|--:|"


def report(what, figure, limit, unit, *, at_least=False):
    target = f"{limit} {unit}"
    if at_least:
        target += " or more"
    missed = figure < limit if at_least else figure > limit
    if missed:
        target += ", **missed**"
    print(f"| {what} | {figure:.3g} {unit} | {target} |", flush=True)
