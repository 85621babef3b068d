"""Tune the weights of the Railroad Tiles players by self-play, and print the best that were found.

Each generation tries random changes to the weights on the same fresh solo deals, and moves to the
mean of the better ones. Its seeds start far above those that the figures are measured on.
"""

import argparse
from dataclasses import replace
from statistics import fmean, geometric_mean

from roundhouse.core.chance import Chance
from roundhouse.core.match import Match
from roundhouse.games.tiles.bots import NORMAL
from roundhouse.games.tiles.bots.worth import Weights
from roundhouse.games.tiles.challenges import CHALLENGES
from roundhouse.games.tiles.game import VERSIONS
from roundhouse.games.tiles.options import NONE

FIRST_SEED = 1_000_000
TRIALS, KEPT = 24, 8
GREATEST_CHANGE = 2.0
FAILED_MISSION = 25  # points
GAMES = (NONE, *CHALLENGES)
NOT_IN_SOLO = ("early_turn",)


def _result(weights: Weights, seed: int) -> float:
    match = Match(VERSIONS[-1], ["Tuner"], seed, {"challenge": GAMES[seed % len(GAMES)]})
    while not match.over:
        match.record(match.choose(replace(NORMAL, weights=weights)))
    challenge = CHALLENGES.get(match.state.challenge)
    failed = challenge and challenge.strays(match.state.players[0].board)
    return match.scores()[0] - (FAILED_MISSION if failed else 0)


def _changed(weights: Weights, chance: Chance) -> Weights:
    named = weights._asdict().items()
    return Weights(
        *(
            x if name in NOT_IN_SOLO else x * GREATEST_CHANGE ** (2 * chance.fraction() - 1)
            for name, x in named
        )
    )


def tune(generations: int, games: int) -> Weights:
    weights, chance = NORMAL.weights, Chance(FIRST_SEED)
    for generation in range(generations):
        seeds = range(FIRST_SEED + generation * games, FIRST_SEED + (generation + 1) * games)
        trials = [_changed(weights, chance) for _ in range(TRIALS)]
        results = {trial: fmean(_result(trial, seed) for seed in seeds) for trial in trials}
        kept = sorted(trials, key=results.__getitem__)[-KEPT:]
        weights = Weights(*(round(geometric_mean(values), 3) for values in zip(*kept, strict=True)))
        print(f"{generation + 1}: mean {fmean(results.values()):.1f}, now {weights}", flush=True)
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=12)
    parser.add_argument("--games", type=int, default=12, help="for each trial")
    tune(**vars(parser.parse_args()))
