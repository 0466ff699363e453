"""The right panel: a network that trains a few epochs at a time."""

from dataclasses import replace
from time import perf_counter

import numpy as np

from coursekit.networks import DivergenceError, run_epochs
from coursekit.networks.estimators import check_outcome, scaled_examples
from coursekit.networks.history import Recorder

from . import pictures, recipe
from .aliases import Array, Json
from .pictures import Sketch
from .points import Errors, Points
from .settings import LAST_EPOCH
from .state import State

TRAINING = 0.02  # seconds, for one frame
UNIT_SIDE = 24
LOSS_STEPS = 200
RANGES = {"tanh": (-1, 1), "sigmoid": (0, 1), "gaussian": (0, 1), "softmax": (0, 1)}
ADVICE = "Lower the learning rate or the momentum."


class Network:
    """After t epochs this is the model that `fit` gives with `epochs=t`."""

    @staticmethod
    def depends_on(state: State) -> str:
        return recipe.network(replace(state, epoch=0))

    def __init__(self, state: State, points: Points) -> None:
        points.check_learnable()
        self.points = points
        self.model = recipe.run(self.depends_on(state), {})["network"]
        # The generator that drew the weights goes on to deal the batches, as in `fit`.
        rng = np.random.default_rng(state.start)
        self.model.set_params(random_state=rng).fit(*points.part("train"))
        self.data = scaled_examples(self.model, *points.part("train"))
        held = self._held_examples()
        self.recorder = Recorder(self.data, held, set(), LAST_EPOCH, progress=False)
        self.epochs = run_epochs(
            self.model.network_,
            self.data,
            LAST_EPOCH,
            self.model.batch_size or points.count("train"),
            rng,
            learning_rate=self.model.learning_rate,
            momentum=self.model.momentum,
            weight_decay=self.model.weight_decay,
        )
        self._train_one_epoch()
        self.errors: Errors | None = None  # known once the epoch has been drawn

    def _held_examples(self) -> tuple[Array, Array] | None:
        X, y = self.points.part("held")
        if self.points.classifies:
            # A class that no training point has would make the loss infinite.
            known = np.isin(y, self.model.classes_)
            X, y = X[known], y[known]
        return scaled_examples(self.model, X, y) if len(y) else None

    def _train_one_epoch(self) -> None:
        with np.errstate(over="ignore", invalid="ignore"):  # the loss will tell
            self.epoch = next(self.epochs)
            self.history = self.recorder.record(self.model.network_, self.epoch)
        self.history.epoch = self.epoch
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
            self.errors = self.points.errors(self.model.predict)
            self.refusal = self._refusal()
            self.sketch = self._sketch()
            frame["layers"] = self._layers()
        status = self.points.describe(self.errors)
        if self.history.loss[-1] > 2 * self.history.loss[0]:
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
            regions = pictures.Regions(self.model.predict_proba, self.points)
            return Sketch(regions.steps())
        return Sketch(pictures.curve(self.model.predict, self.points.box))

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

    def _layers(self) -> list[Json]:
        """Return a small picture of each unit's output, and the weights into it."""
        network = self.model.network_
        sample = pictures.grid if self.points.classifies else pictures.line
        X = self.model.scaler_.transform(sample(self.points.box, UNIT_SIDE))
        activations = ["linear", *network.responses]
        weights = [np.empty(0), *network.weights]
        layers = []
        for outputs, name, W in zip(network.forward(X).outputs, activations, weights):
            units = [pictures.as_text(unit) for unit in _shades(outputs, name).T]
            layers.append({"units": units, "weights": W.round(3).tolist()})
        return layers


def _shades(outputs: Array, activation: str) -> Array:
    """Scale outputs to 0 to 255: by the activation's range, or else by their own."""
    low, high = RANGES.get(activation, (outputs.min(axis=0), outputs.max(axis=0)))
    return 255 * (outputs - low) / np.maximum(np.subtract(high, low), 1e-12)
