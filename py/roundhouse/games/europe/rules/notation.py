"""Reading an action from its text form. Case, spacing and a name's full stop do not matter."""

import re
from collections.abc import Callable, Iterable

from roundhouse.core.errors import IllegalAction
from roundhouse.core.words import listed
from roundhouse.games.europe import text as refusals
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.actions import (
    Action,
    Bid,
    Build,
    Deliver,
    Hop,
    Keep,
    Pass,
    Take,
    Upgrade,
    Urbanize,
)
from roundhouse.games.europe.rules.board import GOODS
from roundhouse.games.europe.rules.cards import CITY_GROWTH, NEW_INDUSTRY
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.rules.track import build_along

_LONGEST = 400
PLACES = ("first", "second", "third", "fourth")  # of the Barons that one was dealt


def _fold(text: str) -> list[str]:
    return text.casefold().replace(".", " ").replace("@", " @").split()


def folded(name: str) -> str:
    """Two names that are alike in this form cannot be told apart in a move."""
    return " ".join(_fold(name))


class _Words:
    def __init__(self, text: str) -> None:
        self.left = _fold(text)

    def maybe(self, names: Iterable[str]) -> str | None:
        """Take whichever of the names comes next, if one does."""
        for name in names:
            words = _fold(name)
            if self.left[: len(words)] == words:
                del self.left[: len(words)]
                return name
        return None

    def one_of(self, names: Iterable[str], what: str) -> str:
        if name := self.maybe(names):
            return name
        if self.left:
            raise IllegalAction(refusals.WRONG_WORD.format(word=self.left[0], wanted=what))
        raise IllegalAction(refusals.MISSING_WORD.format(what))


def parse(state: State, text: str) -> Action:
    if len(text) > _LONGEST:
        raise IllegalAction(refusals.MOVE_TOO_LONG)
    words = _Words(text)
    verb = words.one_of(_READERS, f"one of the words {listed(_READERS, 'or')}")
    action = _READERS[verb](state, words)
    if words.left:
        raise IllegalAction(refusals.WORDS_LEFT_OVER.format(words=" ".join(words.left), action=action))
    return action


def _city(state: State, words: _Words) -> str:
    return words.one_of(state.board.cities, "a city on the board")


def _colour(words: _Words) -> str:
    return words.one_of(GOODS, "a colour of goods")


def _keep(state: State, words: _Words) -> Action:
    offered = dict(zip(PLACES, state.player.offered, strict=False))
    if place := words.maybe(offered):
        return Keep(offered[place])
    return Keep(words.one_of([*state.decks.barons, *state.player.offered], "a Baron"))


def _amount(words: _Words) -> int:
    amount = words.left.pop(0) if words.left else ""
    if not re.fullmatch(r"\$?[0-9]{1,3}(,?[0-9]{3})*", amount):
        raise IllegalAction(refusals.NO_AMOUNT)
    return int(re.sub(r"\D", "", amount))


def _bid(state: State, words: _Words) -> Action:
    return Bid(_amount(words), _amount(words) if words.maybe(["up to"]) else None)


def _place(state: State, words: _Words) -> Hex:
    if words.left and (cell := hexes.named(words.left[0])) is not None:
        del words.left[0]
        return cell
    return state.board.cities[words.one_of(state.board.cities, "a city or a hex like K11")].at


def _build(state: State, words: _Words) -> Build:
    path = [_place(state, words)]
    while words.left and words.left[0] not in ("towards", "tunnel"):
        path.append(_place(state, words))
    if words.maybe(["towards"]):
        path.append(_place(state, words))
    elif path[-1] not in state.board.city_at:
        raise IllegalAction(refusals.NO_END)
    return build_along(state.board, path, tunnel=bool(words.maybe(["tunnel"])))


def _deliver(state: State, words: _Words) -> Action:
    colour, origin = _colour(words), _city(state, words)
    hops, here = [], origin
    while words.left:
        city = _city(state, words)
        owners = [link.owner for there, link in state.lines.get(here, ()) if there == city]
        if words.left and words.left[0].startswith("@"):
            owner = int(words.one_of((f"@{seat}" for seat in range(len(state.players))), "a seat")[1:])
        elif state.actor in owners or not owners:
            owner = state.actor
        elif len(owners) == 1:
            owner = owners[0]
        else:
            ways = listed((f"{city}@{seat}" for seat in owners), "or")
            raise IllegalAction(refusals.WHOSE_LINK.format(here, city, ways))
        hops.append(Hop(city, None if owner == state.actor else owner))
        here = city
    return Deliver(colour, origin, tuple(hops))


def _take(state: State, words: _Words) -> Action:
    card = words.one_of(state.decks.cards, "the name of a card")
    city = _city(state, words) if card in (CITY_GROWTH, NEW_INDUSTRY) else ""
    return Take(card, city, _colour(words) if card == NEW_INDUSTRY else "")


_READERS: dict[str, Callable[[State, _Words], Action]] = {
    "keep": _keep,
    "bid": _bid,
    "pass": lambda state, words: Pass(),
    "build": _build,
    "urbanize": lambda state, words: Urbanize(_city(state, words), _colour(words)),
    "upgrade": lambda state, words: Upgrade(),
    "deliver": _deliver,
    "take": _take,
}
