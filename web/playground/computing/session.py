"""Answer the page's requests. Both are JSON, typed in web/playground."""

import json
from typing import Any

from . import challenges, links, recipe
from .neighbors_panel import Neighbors
from .network_panel import Network
from .pasting import paste
from .pictures import Json
from .points import Points, points_of, split_again
from .state import Refused, State, checked

PANELS: dict[str, Any] = {"neighbors": Neighbors, "network": Network}


class Session:
    """Keeps each panel's model for as long as its points and its settings last."""

    def __init__(self) -> None:
        self.panels: dict[str, tuple[Points, str, Any]] = {}
        self.problems: dict[str, str] = {}
        self.shown: Any = None

    def _panel(self, name: str, state: State) -> Any:
        wanted = points_of(state), PANELS[name].depends_on(state)
        *basis, panel = self.panels.pop(name, [None])
        # Training cannot run backward: an earlier epoch is reached from the start.
        if (*basis,) != wanted or getattr(panel, "epoch", 0) > state.epoch:
            panel = PANELS[name](state, wanted[0])
        self.panels[name] = *wanted, panel
        return panel

    def _scene(self, state: State, points: Points) -> Json:
        """Return what both panels draw, if it has changed."""
        names = state.names or (*state.preset.axes, *state.preset.classes)
        scene = {"data": state.data, "given": points.given, "box": points.box}
        scene |= {"axes": names[:2], "classes": names[2:]}
        changed, self.shown = scene != self.shown, scene
        return {"scene": scene} if changed else {}

    def draw(self, state: State, panel: str) -> Json:
        """Work on one panel for a moment. "more" says that there is more to do."""
        points, model = points_of(state), None
        try:
            frame: Json = (model := self._panel(panel, state)).advance(state)
        except ValueError as error:  # the kit's own messages are sentences too
            frame = {"problem": str(error)}
            self.panels.pop(panel, None)
        self.problems[panel] = frame.get("problem", "")
        if self.problems[panel]:
            frame["status"], model = f"{points.describe(None)} {frame['problem']}", None
        return (
            frame
            | self._scene(state, points)
            | challenges.judge(state, panel, model)
            | {"link": links.write(state)}
            | {"code": recipe.program(state, points.count("held") > 0, self.problems)}
        )

    def explain(self, state: State, place: list[float]) -> Json:
        try:
            return {"explanation": self._panel("neighbors", state).explain(place)}
        except ValueError:  # the panel says why
            return {}

    def open(self, state: State, link: str) -> Json:
        return {"state": vars(challenges.known(links.read(link)))}

    def paste(self, state: State, text: str) -> Json:
        state, note = paste(state, text)
        return {"state": vars(state), "note": note}

    def split(self, state: State) -> Json:
        return {"state": vars(split_again(state))}

    def answer(self, request: str, send: object = None) -> str:
        given = json.loads(request)
        try:
            action, state = (
                getattr(self, given.pop("action")),
                checked(given.pop("state")),
            )
            return json.dumps(action(state, **given))
        except Refused as reason:
            return json.dumps({"refused": str(reason)})


answer = Session().answer
