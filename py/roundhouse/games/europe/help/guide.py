"""The guided first game. This module is the game's `Guide`, so it offers what `words` has too."""

from collections.abc import Sequence
from typing import NamedTuple

from roundhouse.core.guide import LEARNER, FirstGame, Lesson, Played
from roundhouse.core.seats import Seat
from roundhouse.core.words import count, listed, money
from roundhouse.games.europe.analysis import deliveries, routing
from roundhouse.games.europe.help.words import describe, moves, understood
from roundhouse.games.europe.rules import auction, goods, hexes, network, track
from roundhouse.games.europe.rules.actions import Action, Bid, Build, Deliver, Keep, Take, Upgrade, Urbanize
from roundhouse.games.europe.rules.state import AUCTION, BARONS, State

__all__ = ["FIRST_GAME", "describe", "lesson", "moves", "understood", "was_told"]

# A deal in which the coach agrees with every move that the lessons ask for.
FIRST_GAME = FirstGame((Seat("Brunel", "easy"),), seed=138, options={})
_BARON, _BID, _BUILD, _DELIVER, _UPGRADE, _EXTEND, _LONG_RUN, _LAST = range(1, 9)
_TILES = 3  # the longest link that it suggests
_POINT = 6_000  # what a point is worth in track
_OPENING_BID = 3_000  # the most that it asks the learner to pay for the pick of the board


class _Task(NamedTuple):
    words: str
    move: Action | None = None  # the one that it asks for, if it does
    cities: tuple[str, ...] = ()  # those that it names


def _points_ready(view: State) -> int:
    return sum(
        view.cubes[city].count(colour) * goods.nearest(view, city)[colour]
        for city, colour in goods.deliverable(view)
    )


def _build(view: State, words: str) -> _Task:
    """A cheap link that nobody has, with cubes to carry, joined to the learner's track if there is any."""
    board, offers = view.board, []
    built = [{link.start, link.end} for link in view.links]
    for start in network.cities(view, LEARNER) or board.cities:
        for course in routing.allowed(view, [board.cities[start].at], _TILES):
            after = view.copy()
            track.set_links(after, [*view.finished(LEARNER), link := track.check_course(view, course)])
            worth = _points_ready(after) - track.price(view.edition, course) / _POINT
            offers.append(({link.start, link.end} not in built, worth, course))
    if not offers:
        return _Task(f"{words}: tap two cities, and confirm.")
    build = track.build_along(board, max(offers)[-1])
    start, *_, end = build.places
    return _Task(f"{words}: press Build, tap {start}, then {end}, and confirm.", build, (start, end))


def _deliver(view: State, words: str) -> _Task:
    if not (routes := deliveries.best_of_each(view, goods.deliverable(view))):
        return _build(view, "Build a link between a cube and a city of its colour")
    best = routes[0]
    return _Task(
        f"{words} Tap the ringed {best.colour} cube at {best.origin}, and confirm.", best, (best.origin,)
    )


def _bid(view: State) -> _Task:
    price = auction.lowest_bid(view)
    if view.turn == 1 and price <= _OPENING_BID:
        words = (
            "Each turn opens with an auction to go first. In this one, the winner has the pick of the board."
        )
        return _Task(f"{words} Bid {money(price)}.", Bid(price))
    return _Task("Money is scarce. Bid only if a rival could take something that you want; otherwise pass.")


def _task(view: State, number: int) -> _Task:
    if number == _BARON:
        return _Task(
            "You build track, and score by carrying cubes to cities of their colour. First, keep a Baron."
        )
    if number == _LAST:
        incomes = view.edition.income_track
        falls = ", and later falls" if incomes[-1] < max(incomes) else ""
        to_try = {"Cards": view.decks.cards, "Urbanize": True, "joining two like shields": view.mainlines}
        return _Task(
            f"Income peaks at {incomes.index(max(incomes))} points{falls}. "
            f"Try {listed(words for words, is_there in to_try.items() if is_there)}. "
            f"Once {view.markers_to_end} cities are empty, one more turn is played. The lamp gives a hint."
        )
    if view.phase == AUCTION:
        return _bid(view)
    if view.unfinished(LEARNER):
        return _Task("Finish that link.")
    if number == _UPGRADE:
        return _Task("Your engine takes a cube over only one link. Upgrade it.", Upgrade())
    if number == _EXTEND:
        return _build(view, "Longer runs score more, so extend your line")
    if number == _LONG_RUN:
        return _deliver(
            view, "After your own first link a cube may use a rival’s, which scores for the rival."
        )
    if number == _DELIVER:
        return _deliver(view, "A cube stops at the first city of its colour.")
    return _build(view, "Build a link between a cube and a city of its colour")


def _reached(played: Sequence[Played]) -> int:
    """The lesson that these moves lead to, from the first link on. Each waits for its own kind of move."""
    actions = [move.action for move in played]
    links = [step for step, action in enumerate(actions) if isinstance(action, Build) and action.finishes]
    runs = [step for step, action in enumerate(actions) if isinstance(action, Deliver)]
    if not runs:
        return _DELIVER if links else _BUILD
    if Upgrade() not in actions:
        return _UPGRADE
    if len(links) < 2:
        return _EXTEND
    return _LAST if runs[-1] > max(links[1], actions.index(Upgrade())) else _LONG_RUN


def _number(view: State, played: Sequence[Played]) -> int | None:
    if _reached(played[:-1]) == _LAST:
        return None
    number = _reached(played)
    return {BARONS: _BARON, AUCTION: _BID}.get(view.phase, number) if number == _BUILD else number


def _what_it_did(view: State, last: Played) -> str:
    me = view.players[LEARNER]
    match last.action:
        case Keep():
            return "Your Baron is a secret bonus at the end; Hands shows it again."
        case Bid():
            return "Only the last bidder pays."
        case Build(finishes=False) if view.unfinished(LEARNER):
            return "That link is unfinished, and is lost unless you finish it this turn."
        case Build() if me.bonds:
            interest, penalty = money(view.edition.bond_interest), count(view.edition.bond_penalty, "point")
            each = f"{interest} a turn and {penalty} at the end"
            return f"You now owe {count(me.bonds, 'bond')}, issued when cash ran short. Each costs {each}."
        case Deliver():
            income = money(view.edition.income(me.points, me.bonds))
            earns = f"With {count(me.points, 'point')}, you earn {income} a turn after interest."
            return f"Each link scored 1 for its owner. {earns}"
        case Upgrade():
            return f"Your cubes can now run over {me.engine} links."
        case Urbanize():
            return "That city now takes cubes of its new colour."
        case Take():
            return "Cards that you keep are under Hands."
    return ""


def lesson(view: State, played: Sequence[Played]) -> Lesson | None:
    if (number := _number(view, played)) is None:
        return None
    task, done = _task(view, number), _what_it_did(view, played[-1]) if played else ""
    spots = tuple(hexes.centre(view.board.cities[name].at) for name in task.cities)
    return Lesson(number, _LAST, done, task.words, spots)


def was_told(view: State, played: Sequence[Played], action: Action) -> bool:
    if (number := _number(view, played)) is None:
        return False
    told = _task(view, number).move
    if isinstance(action, Build) and view.unfinished(LEARNER):
        return number != _LAST and track.open_end(view, action.path) is not None
    if isinstance(action, Build) and isinstance(told, Build):  # from either end, and by any course
        return {action.path[0], action.path[-1]} == {told.path[0], told.path[-1]}
    return action == told
