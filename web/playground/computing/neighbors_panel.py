"""The left panel: a memory-based learner, and the neighbors behind one prediction."""

import numpy as np

from coursekit.neighbors import local_fit, polynomial_terms
from coursekit.neighbors.weighting import weigh

from . import pictures, recipe
from .aliases import Array, Json, Targets
from .pictures import Sketch
from .points import Points
from .state import Refused, State

NEGLIGIBLE = 1e-4  # a fraction of the total weight


class Neighbors:
    @staticmethod
    def depends_on(state: State) -> str:
        return recipe.memory(state) + recipe.neighbors(state)

    def __init__(self, state: State, points: Points) -> None:
        points.check_learnable()
        self.state = state
        self.points = points
        names = recipe.run(recipe.memory(state), points.names)
        self.kept = names.get("kept", np.arange(points.count("train")))
        self.condensed = "kept" in names
        n = len(self.kept)
        self.k = n if isinstance(state.k, str) else state.k
        if self.k > n:
            have = "condensing keeps" if self.condensed else "the training set has"
            raise Refused(
                f"k = {self.k} needs {self.k} points, but {have} only {n}. "
                "Lower k, or add points."
            )
        names = recipe.run(recipe.neighbors(state), names)
        self.predict = names["predict"]
        self.scale = names.get("scale", np.asarray)
        self.models = names.get("models") or [names["model"]]
        self.errors = points.errors(self.predict)
        if state.classifies:
            self.sketch = Sketch(pictures.Regions(self._scores, points).steps())
        else:
            self.sketch = Sketch(pictures.curve(self.predict, points.box))

    def _scores(self, X: Array) -> Array:
        if len(self.models) == 1:
            return self.models[0].predict_proba(self.scale(X))
        return np.column_stack([model.predict(self.scale(X)) for model in self.models])

    def _kept_points(self) -> tuple[Array, Targets]:
        X, y = self.points.part("train")
        return X[self.kept], y[self.kept]

    def advance(self, state: State) -> Json:
        status = self.points.describe(self.errors)
        kept = None
        if self.condensed:
            total = self.points.count("train")
            status += f" Condensing keeps {len(self.kept)} of the {total} in training."
            kept = self._kept_points()[0].tolist()
        frame = self.sketch.advance()
        return frame | {"status": status, "kept": kept, "more": not self.sketch.done}

    def explain(self, place: list[float]) -> Json:
        """Return the prediction at a place, and the points that have a say in it."""
        state = self.state
        X, y = self._kept_points()
        query = np.array([place[: X.shape[1]]], dtype=float)
        distances, [rows] = self.models[0].search_.query(self.scale(query), self.k)
        [weights] = weigh(distances, state.weighting, recipe.width(state))
        fractions = weights / weights.sum()
        found = np.column_stack([X[rows], y[rows], fractions])[fractions > NEGLIGIBLE]
        prediction = self.predict(query)[0].item()
        if state.classifies:
            outline = self._circle(query, radius=distances[0, len(found) - 1])
        else:
            outline = self._local_fit(X[rows], y[rows], weights, query, found[:, 0])
            found = np.insert(found, 2, 0, axis=1)  # a curve's points are in class 0
        return {
            "place": place,
            "prediction": prediction,
            "neighbors": found.tolist(),
            "outline": outline.tolist(),
        }

    def _circle(self, query: Array, radius: float) -> Array:
        """Return the places at one distance from the query, under the metric in use."""
        left, right, bottom, top = self.points.box
        angles = np.linspace(0, 2 * np.pi, 241)
        directions = np.column_stack([np.cos(angles), np.sin(angles)])
        steps = directions * [right - left, top - bottom]
        metric = self.models[0].search_.metric
        lengths = metric.between(self.scale(query + steps), self.scale(query))
        return query + steps * (radius / lengths)[:, None]

    def _local_fit(
        self, X: Array, y: Array, w: Array, query: Array, span: Array
    ) -> Array:
        """Return the polynomial that is fitted for this query, over its neighbors."""
        degree = self.state.degree
        span = np.append(span, query)
        x = np.linspace(span.min(), span.max(), 40)[:, None]
        q = self.scale(query)[0]
        beta = local_fit(self.scale(X), y, q, w, degree)
        heights = polynomial_terms(self.scale(x) - q, degree) @ beta
        return np.column_stack([x, heights])
