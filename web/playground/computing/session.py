"""Answer the page's requests. Both are JSON, typed in web/playground."""

import json
from typing import NamedTuple

from . import challenges, edits, links, recipe
from .aliases import Json
from .challenges import Panel
from .neighbors_panel import Neighbors
from .network_panel import Network
from .page_state import for_page, from_page
from .pasting import preview
from .points import Points, data_rows, points_of, split_again
from .state import Refused, State

PANELS: dict[str, type[Panel]] = {"neighbors": Neighbors, "network": Network}


class Kept(NamedTuple):
    """A panel, and the lines of the recipe that made it."""

    panel: Panel
    code: str

    def serves(self, state: State) -> bool:
        panel = self.panel
        if isinstance(panel, Network) and not panel.can_reach(state):
            return False
        return panel.points is points_of(state) and self.code == panel.depends_on(state)


class Session:
    """Keeps each panel's model for as long as its points and its settings last."""

    def __init__(self) -> None:
        self.panels: dict[str, Kept] = {}
        self.problems: dict[str, str] = {}
        self.refusal = ""
        self.shown: Json | None = None

    def _panel(self, name: str, state: State) -> Panel:
        kept = self.panels.pop(name, None)
        if kept is None or not kept.serves(state):
            panel = PANELS[name](state, points_of(state))
            kept = Kept(panel, panel.depends_on(state))
        self.panels[name] = kept
        return kept.panel

    def _scene(self, state: State, points: Points) -> Json:
        """Return what both panels draw, if it has changed."""
        names = state.names or (*state.preset.axes, *state.preset.classes)
        scene = {
            "data": state.data,
            "given": points.given,
            "rows": data_rows(state),
            "box": points.box,
            "axes": names[:2],
            "classes": names[2:],
        }
        changed = scene != self.shown
        self.shown = scene
        return {"scene": scene} if changed else {}

    def draw(self, state: State, panel: str) -> Json:
        """Work on one panel for a moment. "more" says that there is more to do."""
        points = points_of(state)
        state = edits.without_stale(state, points)
        model: Panel | None = None
        try:
            model = self._panel(panel, state)
            frame = model.advance(state)
        except ValueError as error:  # the kit's own messages are sentences too
            frame = {"problem": str(error)}
            self.panels.pop(panel, None)
        if "undrawn" in frame:
            return frame
        problem = frame.get("problem", "")
        self.problems[panel] = problem
        self.refusal = frame.pop("refusal", self.refusal)
        if problem:
            frame["status"] = f"{points.describe(None)} {problem}"
            model = None
        frame |= self._scene(state, points)
        frame |= challenges.judge(state, panel, model)
        frame["link"] = links.write(state)
        any_held = points.count("held") > 0
        frame["code"] = recipe.program(state, any_held, self.problems, self.refusal)
        return frame

    def explain(self, state: State, place: list[float]) -> Json:
        try:
            panel = self._panel("neighbors", state)
            assert isinstance(panel, Neighbors)
            return {"explanation": panel.explain(place)}
        except ValueError:  # the panel says why
            return {}

    def enlarge(self, state: State, layer: int, unit: int, side: int) -> Json:
        try:
            panel = self._panel("network", edits.without_stale(state, points_of(state)))
        except ValueError:  # the panel says why
            return {}
        assert isinstance(panel, Network)
        if panel.history.diverged:
            return {}
        return panel.diagram.enlarged(layer, unit, side)

    def open(self, state: State, link: str) -> Json:
        return {"state": for_page(challenges.known(links.read(link)))}

    def paste(self, state: State, text: str, answers: dict[str, int]) -> Json:
        return preview(state, text, answers)

    def split(self, state: State) -> Json:
        return {"state": for_page(split_again(state))}

    def answer(self, request: str, *outlets: object) -> str:
        given = json.loads(request)
        try:
            action = getattr(self, given.pop("action"))
            state = from_page(given.pop("state"))
            return json.dumps(action(state, **given))
        except Refused as reason:
            return json.dumps({"refused": str(reason)})


answer = Session().answer
