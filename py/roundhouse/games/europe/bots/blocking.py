"""Getting in a rival's way: track on the ground that they want, or a new city in the middle of their runs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roundhouse.games.europe.bots import candidates
from roundhouse.games.europe.bots.candidates import Candidate
from roundhouse.games.europe.bots.planner import Planner, best_first
from roundhouse.games.europe.bots.plans import NewLink, Plan
from roundhouse.games.europe.bots.values import Style
from roundhouse.games.europe.rules import barons, cards, cities, track
from roundhouse.games.europe.rules.actions import Pass, Take, Urbanize
from roundhouse.games.europe.rules.state import Link, State

_RIVALS_WATCHED = 2  # the leading ones
_LINKS_WANTED = 3  # of each


class Setback(NamedTuple):
    """What some track does to a link that a player wants."""

    worth: float
    wanted: Candidate
    detour: Candidate | None  # the best way round, if any is as quick


class Cut(NamedTuple):
    """What a new city does to a player's runs."""

    worth: float
    town: str
    colour: str


Harm = Setback | Cut


def in_place_of(view: State, seat: int, style: Style) -> Planner | None:
    """A rival's thoughts at their next action, knowing nobody's Baron; None if they have no action left."""
    theirs = view.copy()
    theirs.actor = seat
    barons.hide(theirs, None)
    if view.round and view.order.index(seat) < view.order.index(view.actor):
        if view.round < view.edition.rounds:
            theirs.round += 1
        elif view.turn in (view.last_turn, view.edition.last_possible_turn):
            return None
        else:
            theirs.turn, theirs.round = view.turn + 1, 1
    return Planner(theirs, style)


def _is_in_the_way(view: State, laid: Candidate, wanted: Candidate) -> bool:
    return not laid.sides.isdisjoint(wanted.sides) or any(
        cell in view.tracks for cell in laid.course[1:-1] if cell in wanted.course
    )


def setback(planner: Planner, options: Sequence[Plan], plan: Plan, laid: Candidate) -> Setback | None:
    """What one of a player's options loses if somebody else lays this link first."""
    view, new = planner.view, plan.moves[0]
    if (
        not isinstance(new, NewLink)
        or view.unfinished(view.actor)
        or not _is_in_the_way(view, laid, new.link)
    ):
        return None
    after = view.copy()
    track.set_links(after, [*view.links, Link(view.actor, laid.course, laid.start, None)])
    detour = candidates.as_buildable(after, new.link)
    instead = [planner.rest(planner.present), *([planner.build(planner.present, detour)] if detour else [])]
    instead += [
        other
        for other in options
        if isinstance(move := other.moves[0], NewLink)
        and best_first(other) > best_first(plan)
        and not _is_in_the_way(view, laid, move.link)
    ]
    return Setback(max(0.0, plan.worth - min(instead, key=best_first).worth), new.link, detour)


def _cut(planner: Planner, town: str, colour: str) -> float:
    """What a player loses if somebody else urbanizes this town. A cube stops at the first city of its colour,
    so long runs may be cut short; but the town may also be a new home for cubes, and the loss a gain."""
    city, plan = planner.values.atlas.number[town], planner.present.then(Pass())
    if city not in plan.railway.neighbours:
        return 0.0
    plan.change_railway(plan.railway.urbanized(city, colour))
    plan.change_supply(planner.values.fresh_cubes(city))
    return planner.present.worth - planner.weighed(plan).worth


class Rival(NamedTuple):
    share: float  # what a point of their loss is worth to the mover
    planner: Planner
    options: list[Plan]
    wanted: list[tuple[Plan, Candidate]]


class Blocker:
    """The mover's view of what the leading rivals want next, and of how to spoil it."""

    def __init__(self, planner: Planner) -> None:
        self.planner, view, values = planner, planner.view, planner.values
        seats = [seat for seat in range(len(view.players)) if seat != view.actor]
        leading = sorted(zip(values.danger, seats, strict=True), reverse=True)
        self.rivals = []
        for danger, seat in leading[: _RIVALS_WATCHED * values.style.watches_rivals]:
            if not view.unfinished(seat) and (theirs := in_place_of(view, seat, Style())):
                options = theirs.options(theirs.present)
                builds = [(plan, new.link) for plan in options if isinstance(new := plan.moves[0], NewLink)]
                share = danger * planner.weights.blocking
                self.rivals.append(Rival(share, theirs, options, builds[:_LINKS_WANTED]))

    def harms(self, plan: Plan) -> Iterator[Harm]:
        """What a plan's first move does to each rival, at what that is worth to the mover."""
        move = plan.moves[0]
        for rival in self.rivals:
            if isinstance(move, NewLink):
                yield from self._worst_setback(rival, move.link)
            elif isinstance(move, Urbanize | Take) and move.colour:
                loss = _cut(rival.planner, move.city, move.colour)
                yield Cut(round(loss * rival.share, 6), move.city, move.colour)

    def _worst_setback(self, rival: Rival, laid: Candidate) -> list[Setback]:
        found = []
        for option, _ in rival.wanted:
            if lost := setback(rival.planner, rival.options, option, laid):
                # The further a link is from being their best move, the less surely they miss it.
                share = rival.share / (1 + (rival.options[0].worth - option.worth) / 2)
                found.append(lost._replace(worth=round(lost.worth * share, 6)))
        return sorted(found, key=lambda lost: -lost.worth)[:1]

    def credited(self, plan: Plan) -> Plan:
        gain = sum([harm.worth for harm in self.harms(plan)])
        plan.allow_for_reply(gain)
        plan.worth += gain
        return plan

    def _spoiling_links(self) -> Iterator[Plan]:
        planner = self.planner
        for link in dict.fromkeys(link for rival in self.rivals for _, link in rival.wanted):
            in_time = link.actions <= planner.values.actions_this_turn
            if in_time and not track.why_not_between(planner.view, link.start, link.end):
                yield planner.build(planner.present, link)

    def _spoiling_towns(self) -> Iterator[Plan]:
        planner, view = self.planner, self.planner.view
        towns = [
            (town, colour)
            for town, colour in cities.urbanizations(view)
            if len(view.lines.get(town, ())) > 1
            and any(round(_cut(rival.planner, town, colour), 6) > 0 for rival in self.rivals)
        ]
        free = cards.NEW_INDUSTRY in view.display
        for town in towns:
            yield planner.urbanize(
                planner.present, Take(cards.NEW_INDUSTRY, *town) if free else Urbanize(*town)
            )

    def options(self) -> list[Plan]:
        """The sensible first moves, and those made only to spoil a rival's plans, best first."""
        found = self.planner.options(self.planner.present)
        if not self.rivals or self.planner.view.unfinished(self.planner.view.actor):
            return found
        known = [plan.moves[0] for plan in found]
        for plan in (*self._spoiling_links(), *self._spoiling_towns()):
            if plan.moves[0] not in known:
                plan.leads = found[0].leads
                found.append(plan)
        return sorted(map(self.credited, found), key=best_first)
