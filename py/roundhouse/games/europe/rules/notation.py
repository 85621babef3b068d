"""Reading an action from its text form. Case, spacing and a name's full stop do not matter."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import NamedTuple, NoReturn

from roundhouse.core.errors import IllegalAction
from roundhouse.core.words import listed
from roundhouse.games.europe import text as refusals
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.actions import (
    BUILD_WORDS,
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
    spelled,
)
from roundhouse.games.europe.rules.board import GOODS, Board
from roundhouse.games.europe.rules.cards import CITY_GROWTH, NEW_INDUSTRY
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.rules.track import build_along

_LONGEST = 1_000
_MOST_WORDS = 20  # in a city's name
PLACES = ("first", "second", "third", "fourth")  # of the Barons that one was dealt
_TOKEN = re.compile(r""""((?:[^"]|"")*)"|\w+\. [^\s"@]+|@?[^\s"@]+|\S""")


def folded(name: str) -> str:
    """Two names that are alike in this form cannot be told apart in a move."""
    return " ".join(unicodedata.normalize("NFC", name.casefold()).replace(".", " ").split())


class _Word(NamedTuple):
    text: str  # folded
    is_quoted: bool = False


class _Words:
    """Read strictly, as a move is written, each city is one word. As it may be typed, one can be several."""

    def __init__(self, text: str, *, strictly: bool) -> None:
        self.text, self.strictly, self.left = text, strictly, list[_Word]()
        for token in _TOKEN.finditer(text):
            if token[1] is not None:
                self.left.append(_Word(folded(token[1].replace('""', '"')), is_quoted=True))
            elif strictly:
                self.left.append(_Word(folded(token[0])))
            else:
                self.left += map(_Word, folded(token[0]).split())

    @property
    def plain(self) -> str:
        """The next word, unless it is in quotes."""
        return self.left[0].text if self.left and not self.left[0].is_quoted else ""

    def maybe(self, names: Iterable[str]) -> str | None:
        """Take whichever of the names comes next, if one does."""
        for name in names:
            words = [*map(_Word, folded(name).split())]
            if self.left[: len(words)] == words:
                del self.left[: len(words)]
                return name
        return None

    def one_of(self, names: Iterable[str], what: str) -> str:
        return self.maybe(names) or self.refuse(what)

    def refuse(self, what: str) -> NoReturn:
        if self.left:
            raise IllegalAction(refusals.WRONG_WORD.format(word=self.left[0].text, wanted=what))
        raise IllegalAction(refusals.MISSING_WORD.format(what))

    def all_the_rest(self, names: Collection[str]) -> str | None:
        """Take the name that is all that follows the verb, whatever signs it has, if one is."""
        rest = folded(self.text).partition(" ")[2], " ".join(word.text for word in self.left)
        name = next((name for words in rest for name in names if folded(name) == words), None)
        if name:
            self.left.clear()
        return name

    def city(self, board: Board, *, fewest_words: int = 1) -> str | None:
        """Take the city with the longest name that comes next, if one does."""
        cities = board.cache.of(_by_folded_name)(board)
        for length in range(min(len(self.left), 1 if self.strictly else _MOST_WORDS), fewest_words - 1, -1):
            if name := cities.get(" ".join(word.text for word in self.left[:length])):
                del self.left[:length]
                return name
        return None


def _by_folded_name(board: Board) -> dict[str, str]:
    return {folded(name): name for name in board.cities}


def parse(state: State, text: str) -> Action:
    if len(text) > _LONGEST:
        raise IllegalAction(refusals.MOVE_TOO_LONG)
    with suppress(IllegalAction):
        return _read(state, _Words(text, strictly=True))
    return _read(state, _Words(text, strictly=False))


def _read(state: State, words: _Words) -> Action:
    verb = words.one_of(_READERS, f"one of the words {listed(_READERS, 'or')}")
    action = _READERS[verb](state, words)
    if words.left:
        extra = " ".join(word.text for word in words.left)
        raise IllegalAction(refusals.WORDS_LEFT_OVER.format(words=extra, action=action))
    return action


def _city(state: State, words: _Words) -> str:
    return words.city(state.board) or words.refuse("a city on the board")


def _colour(words: _Words) -> str:
    return words.one_of(GOODS, "a colour of goods")


def _keep(state: State, words: _Words) -> Action:
    if not state.decks.barons:
        raise IllegalAction(refusals.NO_BARONS)
    offered, known = (
        dict(zip(PLACES, state.player.offered, strict=False)),
        [*state.decks.barons, *state.player.offered],
    )
    if baron := words.all_the_rest(known):
        return Keep(baron)
    if place := words.maybe(offered):
        return Keep(offered[place])
    return Keep(words.one_of(known, "a Baron"))


def _amount(words: _Words) -> int:
    amount = words.left.pop(0).text if words.left else ""
    if not re.fullmatch(r"\$?[0-9]{1,3}(,?[0-9]{3})*", amount):
        raise IllegalAction(refusals.NO_AMOUNT)
    return int(re.sub(r"\D", "", amount))


def _bid(state: State, words: _Words) -> Action:
    return Bid(_amount(words), _amount(words) if words.maybe(["up to"]) else None)


def _place(state: State, words: _Words) -> Hex:
    cell = hexes.named(words.plain)
    if city := words.city(state.board, fewest_words=1 if cell is None else 2):
        return state.board.cities[city].at
    if cell is None:
        words.refuse("a city or a hex like K11")
    del words.left[0]
    return cell


def _build(state: State, words: _Words) -> Build:
    path = [_place(state, words)]
    while words.left and words.plain not in BUILD_WORDS:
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
        if words.plain.startswith("@"):
            owner = int(words.one_of((f"@{seat}" for seat in range(len(state.players))), "a seat")[1:])
        elif state.actor in owners or not owners:
            owner = state.actor
        elif len(owners) == 1:
            owner = owners[0]
        else:
            ways = listed((f"{spelled(city)}@{seat}" for seat in owners), "or")
            raise IllegalAction(refusals.WHOSE_LINK.format(here, city, ways))
        hops.append(Hop(city, None if owner == state.actor else owner))
        here = city
    return Deliver(colour, origin, tuple(hops))


def _take(state: State, words: _Words) -> Action:
    if not (deck := state.decks.cards):
        raise IllegalAction(refusals.NO_CARDS)
    card = words.all_the_rest(deck) or words.one_of(deck, "the name of a card")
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
