"""Setting up a position on the real board, and loading the dice."""

from dataclasses import replace
from itertools import count

import roundhouse
from roundhouse.core.chance import Chance
from roundhouse.games.baron.rules.actions import Move
from roundhouse.games.baron.rules.board import railroad_coded
from roundhouse.games.baron.rules.charts import Throw, die
from roundhouse.games.baron.rules.edition import FIRST
from roundhouse.games.baron.rules.state import BANK, Bonus, Phase, Player

BOARD = FIRST.board
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
ANN, BO, CY = range(3)
FAR_AWAY = ["Boston", "Seattle", "Miami", "San Diego", "Fargo", "Norfolk"]


def dot(place):
    return BOARD.cities[place].dot if isinstance(place, str) else place


def line(code):
    return railroad_coded(BOARD, code)


def track(code, start, end):
    """The shortest way between two places on one railroad."""
    paths, waiting = {dot(start): ()}, [dot(start)]
    for here in waiting:
        for step in BOARD.steps[here]:
            if step.code == code and step.end not in paths:
                paths[step.end] = (*paths[here], step)
                waiting.append(step.end)
    return paths[dot(end)]


def mask(path):
    return sum(1 << section for section in {step.section for step in path})


def pawn(origin, to=None, at=None, **more):
    """A player whose last city is the origin, and whose pawn is there unless `at` says otherwise."""
    home = more.pop("home", "Boston")
    more = {"cash": FIRST.starting_cash} | more
    return Player(home=home, origin=origin, dot=dot(origin if at is None else at), destination=to, **more)


def position(*pawns, players=3, owns=None, rest=BANK, **options):
    """A match at the start of Ann's turn. `owns` is railroads by seat, and `rest` owns the others."""
    match = roundhouse.new("baron", NAMES[:players], seed=1, options=options)
    others = [pawn(city, home=city) for city in FAR_AWAY[len(pawns) : players]]
    owners = [rest] * len(BOARD.railroads)
    for seat, codes in (owns or {}).items():
        for code in codes.split():
            owners[line(code)] = seat
    phase = Phase.ROLL if pawns and pawns[0].destination else Phase.DESTINATION
    return arrange(
        match, players=(*pawns, *others), owners=tuple(owners), sold_out=BANK not in owners, phase=phase
    )


def arrange(match, **changes):
    match.steps[-1] = replace(match.steps[-1], state=replace(match.state, **changes))
    return match


def turn_of(match, seat):
    phase = Phase.ROLL if match.state.players[seat].destination else Phase.DESTINATION
    return arrange(match, turn=seat, phase=phase, dice=(), bonus=Bonus.NONE)


def load_dice(match, wanted):
    return arrange(match, chance=next(seed for seed in count() if wanted(Chance(seed))))


def roll(match, *faces):
    load_dice(match, lambda chance: all(die(chance) == face for face in faces))
    return match.play("roll")


def roll_region(match, region):
    load_dice(match, lambda chance: match.state.rules.chart.region(Throw.rolled(chance)) == region)
    return match.play("roll")


def roll_destination(match, city):
    """Roll this city, naming its region if that is the pawn's own."""
    chart, region = match.state.rules.chart, BOARD.cities[city].region

    def wanted(chance):
        return (
            chart.region(Throw.rolled(chance)) == region
            and chart.look_up(region, Throw.rolled(chance)) == city
        )

    load_dice(match, wanted).play("roll")
    if match.state.phase is Phase.REGION:
        match.play(f"region {region}")


def ride(match, path):
    """Make this move, as if just its length had been rolled, unless the dice are already down."""
    if match.state.phase is Phase.ROLL:
        arrange(match, phase=Phase.MOVE, dice=(len(path),))
    return match.play(Move(tuple(path)))


def cash(match):
    return [player.cash for player in match.state.players]


def arrived(origin="New York", city="Chicago", code="PA", others=(), player=None, **setting):
    """Ann has just ridden the last section into a city."""
    last = track(code, origin, city)[-1:]
    match = position(pawn(origin, city, at=last[0].start, **(player or {})), *others, **setting)
    ride(match, last)
    return match


def under(edition, match):
    return arrange(match, rules=replace(match.state.rules, edition=edition))
