"""Tune a computer player's weights by self-play: `python -m roundhouse.tools.tune europe`.

Every seat of every game plays with its own random variation of the weights, and the weights then
move towards the variations that outscored their table. It works for any game whose `bots` module has
`Weights`, a NamedTuple of positive numbers, and `weighing(weights)`, which makes a bot of them.
`SHARES`, beside `Weights`, names those that must stay below 1.
"""

import argparse
import math
import statistics
from collections.abc import Sequence
from importlib import import_module

from tqdm import trange

import roundhouse
from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.core.errors import Refused
from roundhouse.core.words import listed

FIRST_SEED = 1_000_000  # far from the seeds that the published figures use
GAMES_PER_STEP = 8
SPREAD = 0.4
RATE = 0.35


def tune(game: str, table_sizes: list[int], games_to_play: int, start: dict[str, float]) -> dict[str, float]:
    bots = import_module(f"{games.__name__}.{game}.bots")
    if not hasattr(bots, "weighing"):
        raise Refused(f"The players of {game} have no weights for this tuner.")
    weights: dict[str, float] = bots.Weights()._asdict()
    shares = import_module(bots.Weights.__module__).SHARES
    for key, value in start.items():
        if key not in weights:
            raise Refused(f"There is no weight {key!r}. Choose {listed(weights, 'or')}.")
        if not 0 < value < (1 if key in shares else math.inf):
            raise Refused(f"The weight {key} must be above 0{' and below 1' * (key in shares)}.")
    if games_to_play < GAMES_PER_STEP:
        raise Refused(f"One step of tuning takes {GAMES_PER_STEP} games.")
    weights |= start
    chance = Chance(FIRST_SEED)

    def nudged(key: str, step: float) -> float:
        value = weights[key]
        if key in shares:
            return 1 / (1 + (1 / value - 1) * math.exp(-step))
        return value * math.exp(step)

    steps = games_to_play // GAMES_PER_STEP
    for step in trange(steps, unit="step", disable=None):
        trials: list[tuple[dict[str, int], float]] = []
        for number in range(step * GAMES_PER_STEP, (step + 1) * GAMES_PER_STEP):
            players = table_sizes[number % len(table_sizes)]
            signs = [{key: chance.choice((-1, 1)) for key in weights} for _ in range(players)]
            seats = [
                bots.weighing(bots.Weights(**{key: nudged(key, SPREAD * sign) for key, sign in own.items()}))
                for own in signs
            ]
            match = roundhouse.new(game, [str(seat) for seat in range(players)], seed=FIRST_SEED + number)
            while (seat := match.to_move) is not None:
                match.play(match.choose(seats[seat]))
            scores = match.scores()
            trials += zip(signs, (score - statistics.mean(scores) for score in scores), strict=True)
        scale = statistics.pstdev(margin for _, margin in trials) or 1
        rate = RATE * (1 - 0.7 * step / steps)
        weights = {
            key: nudged(key, rate * statistics.mean(own[key] * margin / scale for own, margin in trials))
            for key in weights
        }
    return weights


def weight(text: str) -> tuple[str, float]:
    key, _, value = text.partition("=")
    return key, float(value)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games.NAMES)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--games", type=int, default=800)
    parser.add_argument(
        "--start", type=weight, nargs="*", default=[], metavar="KEY=VALUE", help="weights to start from"
    )
    asked = parser.parse_args(arguments)
    try:
        tuned = tune(asked.game, asked.players, asked.games, dict(asked.start))
    except Refused as error:
        parser.error(str(error))
    for key, value in tuned.items():
        print(f"{key}={value:.3g}")


if __name__ == "__main__":
    main()
