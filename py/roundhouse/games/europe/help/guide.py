"""The guided first game, and the board in words."""

from collections.abc import Sequence

from roundhouse.core.guide import LEARNER, FirstGame, Lesson, Played
from roundhouse.core.seats import Seat
from roundhouse.core.words import count, listed, money
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.rules import goods, hexes, network, track
from roundhouse.games.europe.rules.actions import Bid, Build, Deliver, Keep, Take, Upgrade, Urbanize
from roundhouse.games.europe.rules.state import AUCTION, BARONS, State

FIRST_GAME = FirstGame((Seat("Brunel", "easy"),), seed=7, options={})
_LESSONS = 7
_TILES = 3  # the longest link that it suggests


def _good_link(view: State) -> tuple[str, ...]:
    """A cheap link with cubes to carry, joined to the learner's track if there is any."""
    board, offers = view.board, []
    for start in network.cities(view, LEARNER) or board.cities:
        for course in routing.courses(view, [board.cities[start].at], most_tiles=_TILES):
            end = board.city_at[course[-1]]
            ready = view.cubes[start].count(view.colours[end]) + view.cubes[end].count(view.colours[start])
            if not track.why_not_between(view, start, end):
                offers.append((ready - track.price(view.edition, course) / 6_000, start, end))
    return max(offers)[1:] if offers else ()


def _taps(link: tuple[str, ...]) -> str:
    return "tap {}, then {}, and confirm".format(*link) if link else "tap two cities, and confirm"


def _what_it_did(view: State, last: Played) -> str:
    me = view.players[LEARNER]
    match last.action:
        case Keep():
            return "Your Baron is a secret bonus at the end; Hands shows it again."
        case Bid():
            return "Only the last bidder pays."
        case Build(finishes=False):
            return "That link is unfinished, and is lost unless you finish it this turn."
        case Build():
            interest, penalty = money(view.edition.bond_interest), count(view.edition.bond_penalty, "point")
            each = f"{interest} a turn and {penalty} at the end"
            return f"You now owe {count(me.bonds, 'bond')}, issued when cash ran short. Each costs {each}."
        case Deliver():
            income = money(view.edition.income(me.points))
            interest = (
                f", less {money(me.bonds * view.edition.bond_interest)} of interest" if me.bonds else ""
            )
            return f"Each link scored 1. With {count(me.points, 'point')} you earn {income} a turn{interest}."
        case Upgrade():
            return f"Your cubes can now run over {me.engine} links."
        case Urbanize():
            return "That city now takes cubes of its new colour."
        case Take():
            return "Cards that you keep are under Hands."
    return ""


def lesson(view: State, played: Sequence[Played]) -> Lesson:
    done = _what_it_did(view, played[-1]) if played else ""
    links, can_deliver = len(view.finished(LEARNER)), bool(goods.deliverable(view))
    deliveries = sum(isinstance(move.action, Deliver) for move in played)
    if not links and not deliveries:
        number = {BARONS: 1, AUCTION: 2}.get(view.phase, 3)
    else:
        number = 4 if not deliveries else 5 if links < 2 else 6 if view.players[LEARNER].engine < 2 else 7
    named: tuple[str, ...] = ()
    if view.phase == BARONS:
        do = "You build track, and score by carrying cubes to cities of their colour. First, keep a Baron."
    elif number == _LESSONS:
        markers = view.markers_to_end
        do = (
            "Grow one long line. The first to join two like shields wins their points. "
            f"Try Cards and Urbanize. The game ends after {markers} cities run out of cubes. "
            "The lamp gives a hint."
        )
    elif view.phase == AUCTION:
        do = "Each turn opens with an auction to go first. Money is scarce, so pass for now."
    elif view.unfinished(LEARNER):
        do = "Finish that link."
    elif number == 3 or (number == 4 and not can_deliver):
        named = _good_link(view)
        do = f"Build a link between a cube and a city of its colour: {_taps(named)}."
    elif number == 4:
        named = (goods.deliverable(view)[0][0],)
        do = "A ringed cube can be delivered. Tap one, and confirm."
    elif number == 5:
        named = _good_link(view)
        do = f"Longer runs score more, so extend your line: {_taps(named)}."
    else:
        do = "Your engine takes a cube over only one link. Upgrade it."
    return Lesson(
        number, _LESSONS, done, do, tuple(hexes.centre(view.board.cities[name].at) for name in named)
    )


def describe(view: State, seats: Sequence[Seat]) -> Sequence[str]:
    def city(name: str) -> str:
        cubes = f"cubes {listed(view.cubes[name])}" if view.cubes[name] else "empty"
        lines = listed(f"{there} ({seats[link.owner].name})" for there, link in view.lines.get(name, ()))
        where = hexes.name(view.board.cities[name].at)
        return f"{name}, at {where}, {view.colours[name]}; {cubes}{'; links to ' if lines else ''}{lines}."

    unfinished = (
        f"{seats[link.owner].name} has an unfinished link from {link.start}, at {hexes.name(link.path[-2])} "
        f"and pointing to {hexes.name(link.path[-1])}."
        for link in view.links
        if not link.end
    )
    mainlines = (
        f"{line.name} mainline, {line.points} points: {'open' if seat is None else seats[seat].name}."
        for line, seat in zip(view.board.mainlines, view.mainlines, strict=True)
    )
    return [*unfinished, *mainlines, *map(city, sorted(view.board.cities))]
