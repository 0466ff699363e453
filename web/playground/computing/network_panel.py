"""The right panel: a network that trains a few epochs at a time."""

from time import perf_counter

import numpy as np

from coursekit.networks import DivergenceError, run_epochs
from coursekit.networks.estimators import check_outcome, scaled_examples
from coursekit.networks.history import BLOWUP, Recorder, mean_loss

from . import edits, pictures, recipe
from .aliases import Array, Edit, Json
from .diagram import Diagram
from .inputs import offered
from .pictures import Sketch
from .points import Errors, Points
from .settings import LAST_EPOCH
from .state import Refused, State

TRAINING = 0.02  # seconds, between two frames
LOSS_STEPS = 200
ADVICE = "Lower the learning rate or the momentum."


class Network:
    """After t epochs this is the model that the recipe gives for epoch t."""

    @staticmethod
    def depends_on(state: State) -> str:
        return f"{recipe.inputs(state)}\n{recipe.untrained_network(state)}"

    def __init__(self, state: State, points: Points) -> None:
        points.check_learnable()
        if not state.used_inputs:
            raise Refused("The network has no input. Switch one on, under “Inputs”.")
        self.points = points
        names = recipe.run(self.depends_on(state), points.names)
        self.model = names["network"]
        self.inputs = names.get("inputs", np.asarray)
        self.data = self._examples(*points.part("train"))
        held = self._held_examples()
        self.recorder = Recorder(self.data, held, set(), LAST_EPOCH, progress=False)
        self.epochs = run_epochs(
            self.model.network_,
            self.data,
            LAST_EPOCH,
            self.model.batch_size or points.count("train"),
            names["rng"],
            learning_rate=self.model.learning_rate,
            momentum=self.model.momentum,
            weight_decay=self.model.weight_decay,
        )
        self.diagram = Diagram(self.model.network_, self._scaled_inputs, points)
        labels = offered(state.classifies)
        self.wiring = {
            "inputs": [labels[name] for name in state.used_inputs],
            "classes": edits.classes_of(points),
            "mark": edits.network_mark(state, points),
        }
        self.due: float | None = (
            0  # when the next frame is to be drawn; the first at once
        )
        self.past_edits: list[Edit] = []  # training has gone on from these
        self.present_edits: list[Edit] = []
        self._train_one_epoch()
        self.errors: Errors | None = None  # known once the epoch has been drawn

    def _examples(self, X: Array, y: Array) -> tuple[Array, Array]:
        return scaled_examples(self.model, self.inputs(X), y)

    def _scaled_inputs(self, X: Array) -> Array:
        return self.model.scaler_.transform(self.inputs(X))

    def _predict(self, X: Array) -> Array:
        return self.model.predict(self.inputs(X))

    def _probabilities(self, X: Array) -> Array:
        return self.model.predict_proba(self.inputs(X))

    def _held_examples(self) -> tuple[Array, Array] | None:
        X, y = self.points.part("held")
        if self.points.classifies:
            # A class that no training point has would make the loss infinite.
            known = np.isin(y, self.model.classes_)
            X, y = X[known], y[known]
        return self._examples(X, y) if len(y) else None

    def can_reach(self, state: State) -> bool:
        """Training cannot run backward: another past is reached from the start."""
        past = [edit for edit in state.edits if edit[0] < self.epoch]
        return self.epoch <= state.epoch and sorted(past) == sorted(self.past_edits)

    def _train_one_epoch(self) -> None:
        with np.errstate(over="ignore", invalid="ignore"):  # the loss will tell
            self.epoch = next(self.epochs)
            self.history = self.recorder.record(self.model.network_, self.epoch)
        self.history.epoch = self.epoch
        self.past_edits += self.present_edits
        self.present_edits = []
        self.way_back: list[Edit] = []
        self.errors = None

    def _edit(self, wanted: list[Edit]) -> None:
        """Put these in place of the present epoch's edits, and measure again."""
        if wanted == self.present_edits or self.history.diverged:
            return
        network = self.model.network_
        edits.apply(network, self.way_back)
        self.way_back = edits.apply(network, wanted)
        self.present_edits = wanted
        self.history.loss[-1] = mean_loss(network, *self.data)
        if held := self.recorder.held:
            self.history.validation_loss[-1] = mean_loss(network, *held)
        usual = float(np.mean(self.data[1] ** 2))
        self.recorder.limit = BLOWUP * max(self._starting_loss(), usual)
        self.errors = None

    def _starting_loss(self) -> float:
        """Return the highest loss that the start or an edit has handed to training."""
        epochs = [edit[0] for edit in self.past_edits + self.present_edits]
        return max(self.history.loss[epoch] for epoch in [0, *epochs])

    def _train_a_turn(self, state: State) -> None:
        deadline = perf_counter() + pictures.TURN
        self._edit(state.edits_at(self.epoch))
        while self.epoch < state.epoch and not self.history.diverged:
            self._train_one_epoch()
            self._edit(state.edits_at(self.epoch))
            if perf_counter() > deadline:
                break

    def advance(self, state: State) -> Json:
        """Train for a turn. On the way to the state's epoch, only some are drawn."""
        if self.due is None:
            self.due = perf_counter() + TRAINING
        self._train_a_turn(state)
        on_the_way = self.epoch < state.epoch and not self.history.diverged
        if on_the_way and perf_counter() < self.due:
            return {"epoch": self.epoch, "more": True, "undrawn": True}
        self.due = None
        return self._frame(state)

    def _frame(self, state: State) -> Json:
        frame: Json = {"epoch": self.epoch, "wiring": self.wiring}
        if self.history.diverged:
            why = f"Training diverged in epoch {self.epoch}: the loss became huge."
            return frame | {"problem": f"{why} {ADVICE}", "losses": self._losses()}
        if self.errors is None:
            self.errors = self.points.errors(self._predict)
            self.sketch = self._sketch()
            self.refusal = self._refusal()
            frame |= {"layers": self.diagram.layers(), "losses": self._losses()}
        status = self.points.describe(self.errors)
        if self.history.loss[-1] > 2 * self._starting_loss():
            status += f" The loss is far above where it began. {ADVICE}"
        frame["refusal"] = self.refusal
        frame |= self.sketch.advance()
        more = self.epoch < state.epoch or not self.sketch.done
        return frame | {"status": status, "more": more}

    def _refusal(self) -> str:
        """Return what `fit` would say against this network, which is still drawn."""
        rate = self.model.learning_rate
        try:
            check_outcome(self.model.network_, self.history, self.data, rate)
        except DivergenceError as error:
            return str(error)
        return ""

    def _sketch(self) -> Sketch:
        if self.points.classifies:
            regions = pictures.Regions(self._probabilities, self.points)
            return Sketch(regions.steps())
        return Sketch(pictures.curve(self._predict, self.points.box))

    def _losses(self) -> list[list[float]]:
        """Return rows of an epoch, its training loss and any held-out loss."""
        count = len(self.history.loss)
        epochs = np.linspace(0, count - 1, min(count, LOSS_STEPS)).round().astype(int)
        rows = []
        for epoch in epochs.tolist():
            row = [epoch, self.history.loss[epoch]]
            if self.history.validation_loss:
                row.append(self.history.validation_loss[epoch])
            if sum(row) < 1e300:  # JSON has no infinity
                rows.append(row)
        return rows
