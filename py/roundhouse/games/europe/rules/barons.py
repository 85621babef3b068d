"""The secret Barons: dealing, keeping and scoring them."""

from collections.abc import Callable, Collection

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.words import listed
from roundhouse.games.europe import text
from roundhouse.games.europe.rules import events, network
from roundhouse.games.europe.rules.state import HIDDEN, NO_BARON, OVER, State

# What each contest compares, and whether a tie for the lead is enough.
CONTESTS: dict[str, tuple[Callable[[State, int], int], bool]] = {
    "most cities": (lambda state, seat: len(network.cities(state, seat)), True),
    "most links": (lambda state, seat: len(state.finished(seat)), True),
    "longest route": (network.longest_route, True),
    "best engine": (lambda state, seat: state.players[seat].engine, True),
    "most cash": (lambda state, seat: state.players[seat].cash, False),
    "fewest bonds": (lambda state, seat: -state.players[seat].bonds, False),
}


def keep(state: State, baron: str, log: list[Event]) -> None:
    seat, offered = state.actor, state.player.offered
    if baron not in offered:
        raise IllegalAction(text.NOT_DEALT.format(dealt=listed(offered), baron=baron))
    state.change(seat, baron=baron, offered=())
    log.append(events.BaronKept(seat))


def deal_in_private(state: State, seat: int, chance: Chance | None) -> None:
    """From all the Barons, since what others hold is not known here. Without chance, they lie face down."""
    dealt = state.edition.barons_dealt
    pile = chance.shuffled(state.decks.barons) if chance else [HIDDEN] * dealt
    state.change(seat, offered=tuple(pile[:dealt]))
    state.dealt_in_private |= {seat}


def standing(state: State, seat: int, aim: str) -> tuple[int, int]:
    """In a contest: the player's figure, and the best of the rivals'."""
    measure, _ = CONTESTS[aim]
    return measure(state, seat), max(measure(state, other) for other in state.order if other != seat)


def points(state: State, seat: int, key: str) -> int:
    """What this Baron would give the player if the game ended now."""
    if key in (HIDDEN, NO_BARON):
        return 0
    baron = state.decks.barons[key]
    if baron.aim in CONTESTS:
        own, best_rival = standing(state, seat, baron.aim)
        times = int(own > best_rival or (own == best_rival and CONTESTS[baron.aim][1]))
    elif baron.aim == "join":
        times = int(network.joins(state, seat, *baron.cities))
    elif baron.aim == "each city":
        times = sum(city in baron.cities for city in network.cities(state, seat))
    else:
        times = sum(link.start in baron.cities or link.end in baron.cities for link in state.finished(seat))
    return times * baron.points


def final_score(state: State, seat: int) -> int:
    player = state.players[seat]
    return player.points + points(state, seat, str(player.baron)) - state.edition.bond_penalty * player.bonds


def _others(state: State, known: Collection[int | None]) -> list[int]:
    """The seats whose Barons these ones cannot see."""
    return [] if state.phase == OVER else [other for other in range(len(state.players)) if other not in known]


def hide(state: State, seat: int | None) -> None:
    for other in _others(state, [seat]):
        player = state.players[other]
        state.change(other, baron=player.baron and HIDDEN, offered=(HIDDEN,) * len(player.offered))


def deal(state: State, known: Collection[int | None], chance: Chance) -> None:
    """Give everyone but these seats as many Barons as they hold, from those that these have not got."""
    if not (others := _others(state, known)):
        return
    hands = [player for seat, player in enumerate(state.players) if seat in known]
    held = {name for player in hands for name in (player.baron, *player.offered)}
    pile = chance.shuffled(name for name in state.decks.barons if name not in held)
    for other in others:
        player = state.players[other]
        state.change(
            other, baron=player.baron and pile.pop(), offered=tuple(pile.pop() for _ in player.offered)
        )
