"""Moves to pick from a list, and short ways to type one."""

import re
from collections.abc import Sequence
from itertools import islice

from roundhouse.core.errors import IllegalAction
from roundhouse.games.baron import text
from roundhouse.games.baron.analysis.offers import PREFERENCES, Aim, fees_after, offers, preferred, this_move
from roundhouse.games.baron.analysis.routes import BALANCED, best_route, steps_to
from roundhouse.games.baron.rules.actions import Action, Bid, Buy, Move, NameRegion, Pass, StayOut, Upgrade
from roundhouse.games.baron.rules.auctions import least_bid
from roundhouse.games.baron.rules.board import REGIONS, Board, Path
from roundhouse.games.baron.rules.state import Phase, State
from roundhouse.games.baron.rules.track import Walk
from roundhouse.games.baron.rules.turn import legal

_MOST_LISTED = 200
_MOST_TRIED = 1_000  # a high roll among the eastern cities allows tens of thousands
_MOVE = re.compile(r"(?:(?:move|go|ride)\b ?)?(?:to )?(.*)")


def _key(name: str) -> str:
    """A name without its case, spacing or punctuation."""
    return re.sub(r"[^\w&]", "", name.lower())


def _cheapest_by_end(view: State) -> list[Path]:
    paths = sorted(islice(Walk.of(view).paths(), _MOST_TRIED), key=lambda path: fees_after(view, path))
    by_end: dict[int, Path] = {}
    for path in paths:
        by_end.setdefault(path[-1].end, path)
    return list(by_end.values())


def moves(view: State) -> Sequence[Action]:
    """After a roll: the routes on offer, and then a cheap way to each dot."""
    if view.phase is not Phase.MOVE:
        return list(islice(legal(view), _MOST_LISTED))
    listed = offers(view)
    offered = (this_move(view, offer.route.path) for offer in (preferred(view, listed), *listed))
    return [Move(path) for path in dict.fromkeys([*offered, *_cheapest_by_end(view)])][:_MOST_LISTED]


def understood(view: State, typed: str) -> str:
    words = " ".join(typed.lower().split())
    meant = _move(view, words) if view.phase is Phase.MOVE else _short_forms(view).get(_key(words))
    if meant:
        return str(meant)
    verb, _, rest = words.partition(" ")
    if verb == "bid":
        return re.sub("[$,]", "", words)
    codes = {_key(line.name): line.code for line in view.rules.board.railroads}
    if verb in ("buy", "sell", "auction") and (code := codes.get(_key(rest.removeprefix("the ")))):
        return f"{verb} {code}"
    return typed


def _short_forms(view: State) -> dict[str, Action]:
    forms: dict[str, Action] = {}
    if view.phase is Phase.REGION:
        forms = {_key(verb + region): NameRegion(region) for region in REGIONS for verb in ("", "name")}
    elif view.phase is Phase.BUY:
        forms = {_key(line.code): Buy(line.code) for line in view.rules.board.railroads}
        forms |= {_key(train.label): Upgrade(train) for train in view.edition.train_prices}
        forms |= dict.fromkeys(("nothing", "buynothing"), Pass())
    elif view.auction:
        forms = {"bid": Bid(least_bid(view, view.auction)), "out": StayOut()}
    return forms


def _dot_called(board: Board, name: str) -> int | None:
    dots = {_key(called): index for index, dot in enumerate(board.dots) for called in (dot.name, *dot.cities)}
    return dots.get(_key(name))


def _move(view: State, words: str) -> Move | None:
    """ "move", "move cheapest", "move home" or "move to Chicago"."""
    found = _MOVE.fullmatch(words)
    if not (words and found):
        return None
    place, listed = found[1], offers(view)
    aims = {aim.name.lower(): aim for aim in PREFERENCES}
    if place in aims:
        return Move(this_move(view, next(o for o in listed if aims[place] in o.aims).route.path))
    best = preferred(view, listed, Aim.BALANCED).route.path
    if not place:
        return Move(this_move(view, best))
    dot = _dot_called(view.rules.board, view.player.home if place == "home" else place)
    return None if dot is None else Move(_towards(view, dot, best))


def _towards(view: State, dot: int, best: Path) -> Path:
    """By the best route if that leads there. Otherwise the cheapest way into the dot, and on from there."""
    if dot == view.target(view.turn):
        return steps_to(view, dot) or this_move(view, best)
    if any(step.end == dot for step in best):
        return this_move(view, best)
    if (steps := steps_to(view, dot)) is None:
        raise IllegalAction(text.out_of_reach(sum(view.dice), view.rules.board.dots[dot].label))
    return this_move(view, best_route(view, view.turn, BALANCED, steps).path)
