"""Turn pasted cells into points, and describe them before they replace any others."""

from collections import Counter
from dataclasses import asdict

from .aliases import Json
from .page_state import for_page
from .pasted.cells import Records, read_records
from .pasted.naming import distinct, quoted
from .pasted.questions import Questions
from .pasted.roles import Roles, take_roles
from .pasted.sheet import FEWER, FORMS, Sheet, read_sheet
from .points import split_again
from .presets import COLORS, MOST_POINTS, PRESETS
from .state import Refused, State, checked

SHOWN = 5  # rows of the preview, and reasons for leaving rows out


def _limits(values: tuple[float, ...]) -> list[float]:
    low, high = min(values), max(values)
    span = high - low
    if span <= 1e-12 * abs(high) + 1e-100:  # the values are all the same
        span = abs(high) + 1
    return [low - 0.08 * span, high + 0.08 * span]


def _classes(labels: tuple[str, ...]) -> list[str]:
    found = sorted(set(labels))
    if len(found) > len(COLORS):
        some = ", ".join(map(quoted, distinct(found[:4])))
        raise Refused(
            f"The column of classes has {len(found):,} different values, such as "
            f"{some}, and the limit is {len(COLORS)}. Choose another column, or none."
        )
    return found


def _with_points(state: State, records: Records, roles: Roles) -> State:
    if not records:
        raise Refused(f"No row can be used. {FORMS}")
    if len(records) > MOST_POINTS:
        raise Refused(f"The text has {len(records):,} rows, and {FEWER}")
    across, up, *rest = zip(*records.values())
    data = "curve"
    classes = []
    groups = [0] * len(records)
    if rest:
        data = "classes"
        [labels] = rest
        classes = _classes(labels)
        groups = [classes.index(label) for label in labels]
    preset = PRESETS[data]
    axes = list(roles.places)[:2] if roles.has_header else preset.axes
    unused = preset.classes[len(classes) :]
    pasted = asdict(state) | {
        "data": data,
        "size": State.size,
        "challenge": "",
        "query": (),
        "removed": (),
        "added": tuple((*point, 0) for point in zip(across, up, groups)),
        "box": (*_limits(across), *_limits(up)),
        "names": (*axes, *distinct([*classes, *unused])),
        # Nobody knows the columns' units, and so no other width could suit them.
        "standardize": 1,
        "width": State.width,
    }
    return split_again(checked(pasted))


def _table(state: State, records: Records, roles: Roles) -> list[list[str]]:
    """Return a head, and the first points as they will be used."""
    head = [
        f"{role}: {name}" for role, name in zip(["Across", "Up", "Class"], roles.places)
    ]
    table = [["Line", *head, "Part"]]
    for line, (across, up, group, held) in zip(records, state.added[:SHOWN]):
        row = [str(line), f"{across:.15g}", f"{up:.15g}"]
        if state.classifies:
            row.append(state.names[2 + group])
        table.append([*row, "held out" if held else "training"])
    return table


def _summary(state: State) -> str:
    total = len(state.added)
    text = "1 point" if total == 1 else f"{total:,} points"
    if state.classifies:
        counts = Counter(group for _, _, group, _ in state.added)
        parts = [f"{counts[i]:,} {quoted(state.names[2 + i])}" for i in sorted(counts)]
        text += f": {', '.join(parts)}"
    held = sum(point[3] for point in state.added)
    if not held:
        return f"{text}. None is held out."
    return f"{text}. Held out at random: {held:,}."


def _left_out(sheet: Sheet) -> list[str]:
    """Return a sentence for each reason, with the first of its lines."""
    lines: dict[str, list[int]] = {}
    for line, why in sorted(sheet.left_out.items()):
        lines.setdefault(why, []).append(line)
    sentences = []
    for why, (first, *more) in lines.items():
        sentence = f"Line {first} {why}."
        if more:
            listed = ", ".join(map(str, more[:SHOWN]))
            rest = f" and {len(more) - SHOWN:,} more" if len(more) > SHOWN else ""
            sentence += f" The same on line{'s' if more[1:] else ''} {listed}{rest}."
        sentences.append(sentence)
    return sentences


def preview(state: State, text: str, answers: dict[str, int]) -> Json:
    """Describe how the text was read. Its state comes only once nothing is in doubt."""
    questions = Questions(answers)
    sheet = Sheet({}, "")
    shown: Json = {"table": [], "state": None}
    try:
        sheet = read_sheet(text, questions)
        roles = take_roles(sheet, questions)
        records = read_records(sheet, roles.places, questions)
        state = _with_points(state, records, roles)
    except ValueError as error:  # the kit's own messages are sentences too
        shown["summary"] = str(error)
    else:
        shown["summary"] = _summary(state)
        shown["table"] = _table(state, records, roles)
        if questions.settled:
            shown["state"] = for_page(state)
    shown["questions"] = [vars(question) for question in questions.asked.values()]
    shown["leftOut"] = {"rows": len(sheet.left_out), "reasons": _left_out(sheet)}
    return shown
