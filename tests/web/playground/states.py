"""States to try, and what the page and a notebook each make of one."""

import contextlib
import io
import random
import re
from dataclasses import replace

from web.playground.computing import links
from web.playground.computing.opening import finished
from web.playground.computing.presets import PRESETS
from web.playground.computing.session import PANELS, Session
from web.playground.computing.settings import SETTINGS
from web.playground.computing.state import checked

ERROR = re.compile(r"error ([\d,.e+−-]*\d%?)")


def errors_in(text):
    """Return the errors in a status or a printout, as Python prints them."""
    found = [each.replace(",", "").replace("−", "-") for each in ERROR.findall(text)]
    return [each if "%" in each else f"{float(each):.4g}" for each in found]


def state(link, **changes):
    return replace(links.read(f"{link}&v=2"), **changes)


def random_state(seed):
    """Every kind of setting, and changes to the points; but quick to compute."""
    rng = random.Random(seed)
    values = {
        name: rng.choice([*setting.choices]) for name, setting in SETTINGS.items()
    }
    preset = PRESETS[values["data"]]
    left, right, bottom, top = preset.box

    def place():
        return [round(rng.uniform(left, right), 3), round(rng.uniform(bottom, top), 3)]

    values |= {
        "size": rng.choice([20, 30, 50]),
        "k": rng.choice([1, 2, 3, 5, "all"]),
        "rate": rng.choice([0.003, 0.03]),
        "batch": rng.choice([4, 16, "all"]),
        "hidden": [rng.randint(1, 8) for _ in range(rng.randint(0, 4))],
        "query": place(),
        "seed": rng.randrange(1000),
        "start": rng.randrange(1000),
        "epoch": rng.randrange(6),
        "removed": rng.sample(range(20), rng.randrange(6) if preset.code else 0),
        "added": [
            [*place(), rng.randrange(len(preset.classes) or 1), int(rng.random() < 0.3)]
            for _ in range(rng.choice([0, 3, 30]) if preset.code else 30)
        ],
    }
    return checked(values)


def shown(state, session=None):
    """Return both panels' frames, once the network has reached the state's epoch."""
    session, frames = session or Session(), {}
    for name in PANELS:
        frame = frames[name] = session.draw(state, name)
        while frame.get("more") and frame.get("epoch", state.epoch) < state.epoch:
            frame |= session.draw(state, name)
    return frames


def sharp(state, name):
    return finished(Session(), state, name)


def printed_errors(code):
    """Run code as a notebook would, and return the errors that it prints."""
    with contextlib.redirect_stdout(io.StringIO()) as out:
        exec(code, {})
    return errors_in(out.getvalue())
