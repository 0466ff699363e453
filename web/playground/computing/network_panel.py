"""The right panel: a network that trains a few epochs at a time."""

from dataclasses import replace
from time import perf_counter

import numpy as np

from coursekit._base.types import Array
from coursekit.networks import run_epochs
from coursekit.networks.history import Recorder

from . import pictures, recipe
from .pictures import Json, Sketch
from .points import Errors, Points
from .settings import LAST_EPOCH
from .state import State

TRAINING = 0.02  # seconds, for one frame
UNIT_SIDE, LOSS_STEPS = 24, 200
RANGES = {"tanh": (-1, 1), "sigmoid": (0, 1), "gaussian": (0, 1), "softmax": (0, 1)}
ADVICE = "Lower the learning rate or the momentum."


class Network:
    """After t epochs this is the model that `fit` gives with `epochs=t`."""

    @staticmethod
    def depends_on(state: State) -> str:
        return recipe.network(replace(state, epoch=0))

    def __init__(self, state: State, points: Points) -> None:
        points.check_learnable()
        self.points, rng = points, np.random.default_rng(state.start)
        model = self.model = recipe.run(self.depends_on(state), {})["network"]
        # The generator that drew the weights goes on to deal the batches, as in `fit`.
        model.set_params(random_state=rng).fit(*points.part("train"))
        data, (X, y) = model._read_validation(points.part("train")), points.part("held")
        # A class that no training point has would make the loss infinite.
        known = np.isin(y, model.classes_ if state.classifies else y)
        held = model._read_validation((X[known], y[known])) if known.any() else None
        self.recorder = Recorder(data, held, set(), LAST_EPOCH, progress=False)
        rule = {
            name: getattr(model, name)
            for name in ("learning_rate", "momentum", "weight_decay")
        }
        size = model.batch_size or len(data[0])
        self.epochs = run_epochs(model.network_, data, LAST_EPOCH, size, rng, **rule)
        self._train_one_epoch()
        self.errors: Errors | None = None  # known once the epoch has been drawn

    def _train_one_epoch(self) -> None:
        with np.errstate(over="ignore", invalid="ignore"):  # the loss will tell
            self.epoch = next(self.epochs)
            self.history = self.recorder.record(self.model.network_, self.epoch)
        self.errors = None

    def advance(self, state: State) -> Json:
        deadline = perf_counter() + TRAINING
        while self.epoch < state.epoch and not self.history.diverged:
            self._train_one_epoch()
            if perf_counter() > deadline:
                break
        frame = {"epoch": self.epoch, "losses": self._losses()}
        if self.history.diverged:
            why = f"Training diverged in epoch {self.epoch}: the loss became huge."
            return frame | {"problem": f"{why} {ADVICE}"}
        if self.errors is None:
            self.errors, self.sketch = (
                self.points.errors(self.model.predict),
                self._sketch(),
            )
            frame["layers"] = self._layers()
        status = self.points.describe(self.errors)
        if self.history.loss[-1] > 2 * self.history.loss[0]:
            status += f" The loss is far above where it began. {ADVICE}"
        frame |= self.sketch.advance()
        return frame | {
            "status": status,
            "more": self.epoch < state.epoch or not self.sketch.done,
        }

    def _sketch(self) -> Sketch:
        model, box = self.model, self.points.box
        if self.points.classifies:
            return Sketch(pictures.Regions(model.predict_proba, self.points).steps())
        return Sketch(pictures.curve(model.predict, box))

    def _losses(self) -> list[list[float]]:
        """Return rows of an epoch, its training loss and any held-out loss."""
        last = len(self.history.loss) - 1
        epochs = (
            np.linspace(0, last, min(last + 1, LOSS_STEPS)).round().astype(int).tolist()
        )
        curves = [c for c in (self.history.loss, self.history.validation_loss) if c]
        rows = [[t, *(curve[t] for curve in curves)] for t in epochs]
        return [row for row in rows if sum(row) < 1e300]

    def _layers(self) -> list[Json]:
        """Return a small picture of each unit's output, and the weights into it."""
        network, sample = (
            self.model.network_,
            pictures.grid if self.points.classifies else pictures.line,
        )
        X = self.model.scaler_.transform(sample(self.points.box, UNIT_SIDE))
        layers = zip(
            network.forward(X).outputs,
            ["linear", *network.responses],
            [np.empty(0), *network.weights],
        )
        return [
            {
                "units": [pictures.as_text(unit) for unit in _shades(outputs, name).T],
                "weights": W.round(3).tolist(),
            }
            for outputs, name, W in layers
        ]


def _shades(outputs: Array, activation: str) -> Array:
    """Scale outputs to 0 to 255: by the activation's range, or else by their own."""
    low, high = RANGES.get(activation, (outputs.min(axis=0), outputs.max(axis=0)))
    return 255 * (outputs - low) / np.maximum(np.subtract(high, low), 1e-12)
