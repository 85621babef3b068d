"""Getting in a rival's way: track on the ground that they want, or a new city in the middle of their runs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roundhouse.games.europe import cards
from roundhouse.games.europe.actions import Pass, Take, Urbanize
from roundhouse.games.europe.bots import prospects
from roundhouse.games.europe.bots.outlook import Mind
from roundhouse.games.europe.bots.plans import Plan, Work
from roundhouse.games.europe.bots.prospects import Prospect
from roundhouse.games.europe.bots.railway import urbanized
from roundhouse.games.europe.bots.thinker import Thinker, merit
from roundhouse.games.europe.rules import barons, cities, track, turns
from roundhouse.games.europe.state import Link, State

_RIVALS_WATCHED = 2  # the leading ones
_LINKS_WANTED = 3  # of each


class Setback(NamedTuple):
    """What some track does to a link that a player wants."""

    worth: float
    wanted: Prospect
    detour: Prospect | None  # the best way round, if any is as quick


class Cut(NamedTuple):
    """What a new city does to a player's runs."""

    worth: float
    town: str
    colour: str


Harm = Setback | Cut


def in_place_of(view: State, seat: int, mind: Mind) -> Thinker | None:
    """A rival's thoughts at their next action, knowing nobody's Baron; None if they have no action left."""
    theirs = view.copy()
    theirs.actor = seat
    barons.hide(theirs, None)
    if view.round and view.order.index(seat) < view.order.index(view.actor):
        if view.round < turns.ROUNDS:
            theirs.round += 1
        elif view.turn in (view.last_turn, turns.LAST_POSSIBLE_TURN):
            return None
        else:
            theirs.turn, theirs.round = view.turn + 1, 1
    return Thinker(theirs, mind)


def _is_in_the_way(view: State, laid: Prospect, wanted: Prospect) -> bool:
    return not laid.sides.isdisjoint(wanted.sides) or any(
        cell in view.tracks for cell in laid.course[1:-1] if cell in wanted.course
    )


def setback(thinker: Thinker, options: Sequence[Plan], plan: Plan, laid: Prospect) -> Setback | None:
    """What one of a player's options loses if somebody else lays this link first."""
    view, work = thinker.view, plan.moves[0]
    if not isinstance(work, Work) or view.unfinished(view.actor) or not _is_in_the_way(view, laid, work.link):
        return None
    after = view.copy()
    track.set_links(after, [*view.links, Link(view.actor, laid.course, laid.start, None)])
    detour = prospects.as_it_lies(after, work.link)
    instead = [thinker.rest(thinker.present), *([thinker.build(thinker.present, detour)] if detour else [])]
    instead += [
        other
        for other in options
        if isinstance(move := other.moves[0], Work)
        and merit(other) > merit(plan)
        and not _is_in_the_way(view, laid, move.link)
    ]
    return Setback(max(0.0, plan.worth - min(instead, key=merit).worth), work.link, detour)


def _cut(thinker: Thinker, town: str, colour: str) -> float:
    """What a player loses if somebody else urbanizes this town. A cube stops at the first city of its colour,
    so long runs may be cut short; but the town may also be a new home for cubes, and the loss a gain."""
    city, plan = thinker.outlook.atlas.number[town], thinker.present.then(Pass())
    if city not in plan.railway.neighbours:
        return 0.0
    plan.change_railway(urbanized(plan.railway, city, colour))
    plan.change_supply(thinker.outlook.fresh_cubes(city))
    return thinker.present.worth - thinker.weighed(plan).worth


class Rival(NamedTuple):
    share: float  # what a point of their loss is worth to the mover
    thinker: Thinker
    options: list[Plan]
    wanted: list[tuple[Plan, Prospect]]


class Blocker:
    """The mover's view of what the leading rivals want next, and of how to spoil it."""

    def __init__(self, thinker: Thinker) -> None:
        self.thinker, view, outlook = thinker, thinker.view, thinker.outlook
        seats = [seat for seat in range(len(view.players)) if seat != view.actor]
        leading = sorted(zip(outlook.menace, seats, strict=True), reverse=True)
        self.rivals = []
        for menace, seat in leading[: _RIVALS_WATCHED * outlook.mind.watchful]:
            if not view.unfinished(seat) and (theirs := in_place_of(view, seat, Mind())):
                options = theirs.options(theirs.present)
                builds = [(plan, work.link) for plan in options if isinstance(work := plan.moves[0], Work)]
                share = menace * thinker.weights.blocking
                self.rivals.append(Rival(share, theirs, options, builds[:_LINKS_WANTED]))

    def harms(self, plan: Plan) -> Iterator[Harm]:
        """What a plan's first move does to each rival, at what that is worth to the mover."""
        move = plan.moves[0]
        for rival in self.rivals:
            if isinstance(move, Work):
                yield from self._worst_setback(rival, move.link)
            elif isinstance(move, Urbanize | Take) and move.colour:
                loss = _cut(rival.thinker, move.city, move.colour)
                yield Cut(round(loss * rival.share, 6), move.city, move.colour)

    def _worst_setback(self, rival: Rival, laid: Prospect) -> list[Setback]:
        found = []
        for hope, _ in rival.wanted:
            if lost := setback(rival.thinker, rival.options, hope, laid):
                # The further a link is from being their best move, the less surely they miss it.
                share = rival.share / (1 + (rival.options[0].worth - hope.worth) / 2)
                found.append(lost._replace(worth=round(lost.worth * share, 6)))
        return sorted(found, key=lambda lost: -lost.worth)[:1]

    def credited(self, plan: Plan) -> Plan:
        gain = sum([harm.worth for harm in self.harms(plan)])
        plan.banked += gain
        plan.worth += gain
        return plan

    def _spoiling_links(self) -> Iterator[Plan]:
        thinker = self.thinker
        for link in dict.fromkeys(link for rival in self.rivals for _, link in rival.wanted):
            in_time = link.actions <= thinker.outlook.actions_this_turn
            if in_time and not track.why_not_between(thinker.view, link.start, link.end):
                yield thinker.build(thinker.present, link)

    def _spoiling_towns(self) -> Iterator[Plan]:
        thinker, view = self.thinker, self.thinker.view
        towns = [
            (town, colour)
            for town, colour in cities.urbanizations(view)
            if len(view.lines.get(town, ())) > 1
            and any(round(_cut(rival.thinker, town, colour), 6) > 0 for rival in self.rivals)
        ]
        free = cards.NEW_INDUSTRY in view.display
        for town in towns:
            yield thinker.urbanize(
                thinker.present, Take(cards.NEW_INDUSTRY, *town) if free else Urbanize(*town)
            )

    def options(self) -> list[Plan]:
        """The sensible first moves, and those made only to spoil a rival's plans, best first."""
        found = self.thinker.options(self.thinker.present)
        if not self.rivals or self.thinker.view.unfinished(self.thinker.view.actor):
            return found
        known = [plan.moves[0] for plan in found]
        for plan in (*self._spoiling_links(), *self._spoiling_towns()):
            if plan.moves[0] not in known:
                plan.leads = found[0].leads
                found.append(plan)
        return sorted(map(self.credited, found), key=merit)
