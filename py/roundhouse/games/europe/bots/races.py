"""What turn order decides. Everyone's coming turn is planned, and where two players want the same thing
in the same round, it goes to the one who moves first."""

from collections.abc import Iterator
from typing import NamedTuple

from roundhouse.games.europe.bots import blocking
from roundhouse.games.europe.bots.planner import Planner
from roundhouse.games.europe.bots.plans import NewLink, Plan, Shipment
from roundhouse.games.europe.bots.values import Style
from roundhouse.games.europe.rules.actions import Take
from roundhouse.games.europe.rules.state import State

_CHOICES = 3  # in each round, how many of a player's best moves might be made
_FORESIGHT = 0.75  # how much less sure each round is than the one before
_CUBE_SHARE = 0.5  # of a delivery, since another cube will do nearly as well


class Round(NamedTuple):
    planner: Planner
    before: Plan
    options: list[Plan]


class Race(NamedTuple):
    worth: float  # of moving before one rival
    plan: Plan  # whose last move is the one most at stake
    is_contested: bool = False  # whether a rival is after the same thing


def _rounds(planner: Planner) -> dict[int, Round]:
    found, plan = {}, planner.present
    while plan.wait < planner.edition.rounds:
        found[plan.wait] = Round(planner, plan, options := planner.options(plan))
        plan = options[0]
    return found


def _forestalled(own: Round, plan: Plan, other: Round, first: Plan) -> float:
    """What a plan's last move loses if the other player's is made just before it."""
    values, move, theirs = own.planner.values, plan.moves[-1], first.moves[-1]
    shared = (plan.used - own.before.used) & (first.used - other.before.used)
    objectives = own.planner.objectives
    points = sum(card.points for name, card in objectives.goals.items() if name in shared)
    points += sum(line for _, name, line, _ in objectives.mainlines if name in shared)
    loss = values.points_worth(points, 0)
    if isinstance(move, Shipment) and isinstance(theirs, Shipment) and move.place == theirs.place:
        cubes = own.before.cubes[move.place]
        loss += _CUBE_SHARE * move.own * values.point[0] * (cubes % 2) / cubes
    elif isinstance(move, Take) and move.card in shared and values.view.display.count(move.card) == 1:
        instead = next(option for option in own.options if move.card not in option.used)
        loss += max(0.0, plan.worth - instead.worth + 0.5)
    elif isinstance(move, NewLink) and isinstance(theirs, NewLink) and not own.before.moves:
        lost = blocking.setback(own.planner, own.options, plan, theirs.link)
        loss += lost.worth if lost else 0.0
    return loss


def _races(mine: Round, theirs: Round, danger: float) -> Iterator[Race]:
    for plan in mine.options[:_CHOICES]:
        for option in theirs.options[:_CHOICES]:
            swing = _forestalled(mine, plan, theirs, option) + danger * _forestalled(
                theirs, option, mine, plan
            )
            likely = 1 / (1 + theirs.options[0].worth - option.worth)
            yield Race(round(swing * likely - (mine.options[0].worth - plan.worth), 6), plan, swing > 0)


def against_each(view: State, style: Style) -> dict[int, Race]:
    """By the rival's seat. Each player plans as if first to move, so nobody shies from a race."""
    planner = Planner(view, Style(style.weights, actions_ahead=view.edition.rounds))
    seats = [seat for seat in range(len(view.players)) if seat != view.actor]
    mine, found = _rounds(planner), {}
    for seat, danger in zip(seats, planner.values.danger, strict=True):
        rival = blocking.in_place_of(view, seat, Style(actions_ahead=view.edition.rounds))
        theirs = _rounds(rival) if rival else {}
        best = [
            max(_races(mine[wait], theirs[wait], danger), key=lambda race: race.worth)
            for wait in mine
            if wait in theirs
        ]
        worth = sum([race.worth * _FORESIGHT ** len(race.plan.moves[1:]) for race in best])
        found[seat] = max(best, key=lambda race: race.worth)._replace(worth=worth)
    return found
