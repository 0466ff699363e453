"""What the page must know before Python has loaded. The build writes it in."""

from dataclasses import replace

from .aliases import Json
from .challenges import ABOUT, CHALLENGES
from .diagram import SCALE
from .inputs import offered
from .page_state import for_page
from .pasted.sheet import LONGEST_TEXT
from .presets import MOST_POINTS, PRESETS
from .session import PANELS, Session
from .settings import (
    LARGEST_WEIGHT,
    LAST_EPOCH,
    MOST_EDITS,
    MOST_LAYERS,
    MOST_UNITS,
    SEEDS,
    SETTINGS,
)
from .state import State, checked


def finished(session: Session, state: State, panel: str) -> Json:
    """Draw a panel until nothing is left to do, and return all its frames in one."""
    frame = session.draw(state, panel)
    while frame.pop("more", False):
        frame |= session.draw(state, panel)
    return frame


def opening() -> Json:
    session = Session()
    return {
        "state": for_page(State()),
        "frames": {panel: finished(session, State(), panel) for panel in PANELS},
        "settings": {
            name: vars(setting) | {"choices": list(setting.choices.items())}
            for name, setting in SETTINGS.items()
        },
        "presets": {
            name: {
                "state": for_page(checked({"data": name})),
                "sizes": preset.sizes if preset.code else (),
                "classifies": bool(preset.classes),
                "shows": preset.shows,
            }
            for name, preset in PRESETS.items()
        },
        "aboutNeighbors": (*ABOUT["neighbors"], "query"),
        "challenges": {
            name: {
                "title": challenge.title,
                "goal": challenge.goal,
                "panel": challenge.panel,
                "lastEpoch": challenge.epochs[-1],
                "state": for_page(replace(challenge.start, challenge=name)),
            }
            for name, challenge in CHALLENGES.items()
        },
        "limits": {
            "points": MOST_POINTS,
            "layers": MOST_LAYERS,
            "units": MOST_UNITS,
            "epoch": LAST_EPOCH,
            "seeds": SEEDS,
            "pasted": LONGEST_TEXT,
            "weight": LARGEST_WEIGHT,
            "edits": MOST_EDITS,
        },
        "inputs": {"classes": offered(True), "curve": offered(False)},
        "outputScale": SCALE,
    }
