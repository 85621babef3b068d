"""House rules: options that change the edition that a game is played with."""

from dataclasses import replace
from typing import NamedTuple

from roundhouse.core.options import Options
from roundhouse.games.europe import text
from roundhouse.games.europe.rules.cards import Decks
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.options import HANDICAPS, LENGTH, LONGER, NO_BARONS, NO_CARDS, SHORTER

_MARKERS = {SHORTER: 2 / 3, LONGER: 4 / 3}  # no number of thirds is near a half, so rounding is exact


class _Chosen(NamedTuple):
    length: str
    no_barons: bool
    no_cards: bool
    extra_cash: tuple[int, ...]  # by seat


def applied(edition: Edition, players: int, options: Options) -> Edition:
    """The edition itself if none is chosen. A handicap for a seat that is not in play counts for nothing."""
    chosen = _Chosen(
        str(options[LENGTH.key]),
        bool(options[NO_BARONS.key]),
        bool(options[NO_CARDS.key]),
        tuple(int(options[handicap.key]) for handicap in HANDICAPS[:players]),
    )
    if chosen.length in _MARKERS or chosen.no_barons or chosen.no_cards or any(chosen.extra_cash):
        return edition.cache.of(_changed, 3)(edition, chosen)
    return edition


def _changed(edition: Edition, chosen: _Chosen) -> Edition:
    share, cities = _MARKERS.get(chosen.length, 1), len(edition.board.cities)
    markers = {
        players: max(1, min(cities, round(usual * share)))
        for players, usual in edition.markers_to_end.items()
    }
    decks, players = edition.decks, len(chosen.extra_cash)
    words = (
        chosen.length in _MARKERS and text.other_length(chosen.length, markers[players]),
        chosen.no_barons and text.NO_BARONS_RULE,
        chosen.no_cards and text.NO_CARDS_RULE,
        any(chosen.extra_cash) and text.handicaps(chosen.extra_cash),
    )
    return replace(
        edition,
        markers_to_end=markers,
        decks=Decks(
            () if chosen.no_cards else decks.cards.values(), {} if chosen.no_barons else decks.barons
        ),
        starting_cash=tuple(map(sum, zip(edition.starting_cash, chosen.extra_cash, strict=False))),
        house_rules=tuple(rule for rule in words if rule),
    )
