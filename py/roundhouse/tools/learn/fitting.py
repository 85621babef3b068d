"""Fitting a model to practice games, by temporal differences, and rounding it to whole numbers.

A position's target is a blend of what the network says of the later positions and of the result. That is far
less noisy than the result alone. The targets are worked out afresh before each pass.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.neural_network import MLPRegressor

from roundhouse.core.definition import Learning
from roundhouse.tools.learn.practice import Studied

Floats = NDArray[Any]

UNITS = 64
_BATCH = 512
_RATE = 0.003
_LEVELS = 127  # a weight is kept as a whole number up to this, times its feature's scale
_INPUT_UNIT = 1 << 20  # a hidden unit's input of 1, in its lane


class Network:
    """While it learns. It foretells what a player has still to score, from standardised features."""

    def __init__(self, rows: Floats, gains: Floats, caution: float) -> None:
        self.least, self.most = rows.min(0), rows.max(0)
        self.mean, self.spread = (
            rows.mean(0, dtype=np.float64),
            np.maximum(rows.std(0, dtype=np.float64), 0.5),
        )
        self.base, self.scale = float(gains.mean()), float(gains.std()) / 4
        self.net = MLPRegressor(
            hidden_layer_sizes=(UNITS,),
            alpha=caution,
            batch_size=_BATCH,
            learning_rate_init=_RATE,
            random_state=0,
        )

    def inputs(self, rows: Floats) -> Floats:
        return np.asarray((rows - self.mean.astype(np.float32)) / self.spread.astype(np.float32), np.float32)

    def scores(self, practice: Sequence[Studied]) -> list[Floats]:
        """For each game, by position and seat."""
        rows = _rows(practice)
        flat = rows[:, 0] + self.base + self.scale * self.net.predict(self.inputs(rows))
        ends = np.cumsum([game.features[..., 0].size for game in practice])
        return [
            part.reshape(len(game.features), -1)
            for part, game in zip(np.split(flat, ends), practice, strict=False)
        ]

    def learn(self, rows: Floats, targets: Floats) -> None:
        gains = (targets - rows[:, 0] - self.base) / self.scale
        self.net.partial_fit(self.inputs(rows), gains.astype(np.float32))

    @property
    def weights(self) -> list[Floats]:
        return [*self.net.coefs_, *self.net.intercepts_]

    def rounded(self) -> dict[str, Any]:
        """As `core.model.Model` reads it."""
        first, last, biases, base = self.weights
        exact = first / self.spread[:, None] * _INPUT_UNIT
        scales = np.maximum(1, np.ceil(np.abs(exact).max(1) / _LEVELS))
        rows = np.round(exact / scales[:, None])
        fineness = int(8 * _LEVELS / np.abs(last * self.scale).max())
        whole = {
            "least": self.least,
            "most": self.most,
            "scales": scales,
            "rows": rows,
            "biases": biases * _INPUT_UNIT - self.mean @ (rows * scales[:, None]),
            "outputs": last[:, 0] * self.scale * fineness,
        }
        return {
            **{key: np.round(numbers).astype(int).tolist() for key, numbers in whole.items()},
            "unit": fineness * _INPUT_UNIT,
            "base": round(self.base + self.scale * float(base[0]), 3),
        }


def _rows(practice: Sequence[Studied]) -> Floats:
    return np.concatenate([game.features.reshape(-1, game.features.shape[-1]) for game in practice])


def _targets(game: Studied, scores: Floats, learning: Learning[Any, Any]) -> Floats:
    positions, seats = scores.shape
    surprises = np.diff(scores, axis=0, append=game.results[None])
    if seats > 1:
        surprises -= learning.shared_luck * surprises.mean(1, keepdims=True)
    # More players make more positions to a round, so each fades the less.
    fading, steps = learning.foresight ** (2 / seats), np.arange(positions)
    return np.asarray(scores + np.triu(fading ** np.abs(steps - steps[:, None])) @ surprises).ravel()


def fit(practice: Sequence[Studied], learning: Learning[Any, Any], passes: int) -> Network:
    rows = _rows(practice)
    targets = np.concatenate([np.tile(game.results, len(game.features)) for game in practice])
    network, later = Network(rows, targets - rows[:, 0], learning.caution), []
    for done in range(passes):
        if done:
            pairs = zip(practice, network.scores(practice), strict=True)
            targets = np.concatenate([_targets(game, scores, learning) for game, scores in pairs])
        network.learn(rows, targets)
        if 2 * done >= passes - 1:
            later.append([weights.copy() for weights in network.weights])
    # The mean of the later passes has less of each one's jitter.
    for weights, passed in zip(network.weights, zip(*later, strict=True), strict=True):
        weights[...] = np.mean(passed, axis=0)
    return network


def doubt(practice: Sequence[Studied], scores: Sequence[Floats]) -> list[float]:
    """The three numbers with which `Model.chances` best foretells who won."""
    tables: dict[int, list[tuple[Floats, Floats, Floats]]] = {}
    for game, own in zip(practice, scores, strict=True):
        left, wins = game.features[:, :, 1].mean(1, keepdims=True), np.tile(game.wins, (len(own), 1))
        tables.setdefault(len(game.wins), []).append((own[::3], left[::3], wins[::3]))
    joined = [list(map(np.concatenate, zip(*each, strict=True))) for each in tables.values()]

    def surprise(numbers: Floats) -> float:
        least, root, slope = numbers
        return -sum(
            float((wins * log_softmax(own / (least + root * np.sqrt(left) + slope * left), axis=1)).sum())
            for own, left, wins in joined
        )

    best = minimize(
        surprise, [2.0, 0.5, 0.01], method="Nelder-Mead", bounds=[(0.1, None), (0, None), (0, None)]
    )
    return [round(float(number), 4) for number in best.x]


def error(practice: Sequence[Studied], scores: Sequence[Floats]) -> float:
    """The root mean square error of a player's lead over the table's mean, or of the score when alone."""
    misses = [own - game.results for game, own in zip(practice, scores, strict=True)]
    leads = [miss - miss.mean(1, keepdims=True) * (miss.shape[1] > 1) for miss in misses]
    return float(np.sqrt(np.mean(np.concatenate([lead.ravel() for lead in leads]) ** 2)))
