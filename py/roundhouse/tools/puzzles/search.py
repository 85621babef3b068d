"""The most that a puzzle's turn can score.

A link or an upgrade never takes a delivery away, and no money comes in during a turn. So any line scores no
more than one that makes all its *preparations* first and then delivers, and in which every link is finished.
Each set of preparations is either tried, with every choice of deliveries after it, or cut off by a bound.
Links are priced as if the turn's other new track were not in their way, so what is found is a ceiling.
It is the answer only if `realised` then reaches it through the rules.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import combinations, permutations
from typing import NamedTuple

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.games.europe.analysis import deliveries, routing
from roundhouse.games.europe.rules import cards, goods, network, puzzle, track, turns
from roundhouse.games.europe.rules.actions import Action, Deliver, Upgrade
from roundhouse.games.europe.rules.board import Mainline
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.puzzle import SOLVER
from roundhouse.games.europe.rules.state import STANDARD, Link, State
from roundhouse.tools.puzzles.prices import least_prices


class NewLink(NamedTuple):
    start: str
    end: str
    actions: int
    floor: int  # its price on an empty board, which other track can only raise


class Plan(NamedTuple):
    score: int
    links: tuple[NewLink, ...]
    upgrades: int
    deliveries: tuple[Deliver, ...]

    @property
    def preparations(self) -> int:
        return self.upgrades + sum(link.actions for link in self.links)


def _every_link(edition: Edition) -> list[NewLink]:
    """Those of fewest actions first."""
    empty = turns.set_up(edition, 2, STANDARD, Chance(0))
    return [
        NewLink(start, end, actions, price)
        for actions in range(1, edition.rounds + 1)
        for start in edition.board.cities
        for end, price in least_prices(empty, start, actions).items()
        if start < end
    ]


def _candidates(state: State) -> list[NewLink]:
    holders = {city: state.holder(cards.card_name(cards.CITY_CHARTER, city)) for city in state.board.cities}
    barred = {city for city, holder in holders.items() if holder not in (None, SOLVER)}
    owned = {frozenset((link.start, link.end)) for link in state.finished(SOLVER)}
    return [
        link
        for link in state.edition.cache.of(_every_link)(state.edition)
        if barred.isdisjoint(link[:2]) and frozenset(link[:2]) not in owned
    ]


def _is_supplied(state: State, city: str) -> bool:
    """Whether a cube of the city's colour lies within the engine's reach of it, over anybody's links."""
    edge = {city}
    for _ in range(state.player.engine):
        edge = {there for here in edge for there, _ in state.lines.get(here, ())}
        if any(state.colours[city] in state.cubes[there] for there in edge if there != city):
            return True
    return False


def best_deliveries(state: State, most: int) -> tuple[int, tuple[Deliver, ...]]:
    """The most that so many deliveries score. They bear on each other only through cubes and goal cards."""
    if not most:
        return 0, ()
    # Of cubes that do the same for the goals, only the best few can matter.
    bounties = {card.city for card in map(state.decks.cards.__getitem__, state.display)}
    kinds: dict[object, dict[str, tuple[int, Deliver]]] = {}
    for route in goods.legal(state):
        goal, hotel = route.hops[-1].city, goods.hotel_at(state, route.hops[-1].city)
        points = sum(hop.rival is None for hop in route.hops)
        points += hotel[1].points if hotel and hotel[0] == SOLVER else 0
        is_fast = len(route.hops) >= state.edition.speed_record_links and cards.SPEED_RECORD in state.display
        by_origin = kinds.setdefault((route.colour, goal in bounties and goal, is_fast), {})
        if route.origin not in by_origin or points > by_origin[route.origin][0]:
            by_origin[route.origin] = points, route
    options = [
        option
        for by_origin in kinds.values()
        for option in sorted(by_origin.values(), key=lambda option: -option[0])[:most]
        for _ in range(min(most, state.cubes[option[1].origin].count(option[1].colour)))
    ]
    best: tuple[int, tuple[Deliver, ...]] = 0, ()
    for size in range(1, most + 1):
        for chosen in combinations(options, size):
            routes = tuple(route for _, route in chosen)
            total = sum(points for points, _ in chosen) + _goal_points(state, routes)
            if total > best[0] and _has_cubes(state, routes):
                best = total, routes
    return best


def _has_cubes(state: State, routes: Sequence[Deliver]) -> bool:
    cubes = [(route.origin, route.colour) for route in routes]
    return all(cubes.count((city, colour)) <= state.cubes[city].count(colour) for city, colour in cubes)


def _goal_points(state: State, routes: Sequence[Deliver]) -> int:
    total, edition = 0, state.edition
    for card in map(state.decks.cards.__getitem__, state.display):
        if card.kind == cards.BOUNTY:
            is_met = any(route.hops[-1].city == card.city for route in routes)
        elif card.kind == cards.SPEED_RECORD:
            is_met = any(len(route.hops) >= edition.speed_record_links for route in routes)
        elif card.kind == cards.PASSENGER_LINES:
            colours = {*state.player.kept, *(route.colour for route in routes)}
            is_met = len(colours) >= edition.passenger_colours
        else:
            is_met = card.kind == cards.ERA
        total += card.points if is_met else 0
    return total


class Search:
    def __init__(self, state: State) -> None:
        self._state, self._edition = state, state.edition
        self._actions = puzzle.ACTIONS_IN_A_TURN + 1 - state.round
        self._links = [link for link in _candidates(state) if link.actions <= self._actions]
        self._prices: dict[tuple[str, int], Mapping[str, int]] = {}
        held = [state.decks.cards[name] for name in state.player.cards]
        self._hotel = max((card.points for card in held if card.kind == cards.HOTEL), default=0)
        self._charters = {card.city: card.points for card in held if card.kind == cards.CAPITAL_CHARTER}
        self._goals = [state.decks.cards[name] for name in state.display]
        self._mainlines = list(self._within_reach())

    def _distances(self, origin: str) -> dict[str, int]:
        """The fewest actions that could join each city to this one by the solver's own links."""
        steps = [(link.start, str(link.end), 0) for link in self._state.finished(SOLVER)]
        steps += [link[:3] for link in self._links]
        found, is_growing = {origin: 0}, True
        while is_growing:
            is_growing = False
            for one, other, actions in steps:
                for here, there in (one, other), (other, one):
                    if here in found and found[here] + actions < found.get(there, self._actions + 1):
                        found[there], is_growing = found[here] + actions, True
        return found

    def _within_reach(self) -> Iterator[tuple[Mainline, int, set[NewLink]]]:
        """Each mainline that may be won, the actions that it takes at least, and the links that can help."""
        far = self._actions + 1
        for line, owner in zip(self._state.board.mainlines, self._state.mainlines, strict=True):
            if owner is None and line.ends[1] in (out := self._distances(line.ends[0])):
                back = self._distances(line.ends[1])
                helps = {
                    link
                    for link in self._links
                    for here, there in (link[:2], link[1::-1])
                    if out.get(here, far) + link.actions + back.get(there, far) < far
                }
                yield line, out[line.ends[1]], helps

    def _price(self, link: NewLink) -> int | None:
        key = link.start, link.actions
        if key not in self._prices:
            self._prices[key] = least_prices(self._state, *key)
        return self._prices[key].get(link.end)

    def _cost(self, dollars: int, upgrades: int) -> int:
        """In points, for the bonds."""
        edition, solver = self._edition, self._state.player
        dollars += sum(edition.engine_prices[solver.engine + 1 + step] for step in range(upgrades))
        return edition.bonds_needed(solver.cash, dollars) * edition.bond_penalty

    def _charter_points(self, links: Iterable[NewLink]) -> int:
        return sum(self._charters.get(city, 0) for link in links for city in link[:2])

    def _delivery_ceiling(self, count: int, upgrades: int, prepared: State | None = None) -> int:
        """Every link of every run the solver's own, to their Hotel, with every goal that might be met."""
        if not count:
            return 0
        solver, edition = self._state.player, self._edition
        is_out = {
            cards.PASSENGER_LINES: len(solver.kept) + count < edition.passenger_colours,
            cards.SPEED_RECORD: solver.engine + upgrades < edition.speed_record_links,
        }
        others = sum(card.points for card in self._goals if not card.city and not is_out.get(card.kind))
        bounties = [
            card.points
            for card in self._goals
            if card.city and (prepared is None or _is_supplied(prepared, card.city))
        ]
        return count * (solver.engine + upgrades + self._hotel) + sum(nlargest(count, bounties)) + others

    def _link_ceiling(self, links: Sequence[NewLink], to_come: int) -> int:
        """What these links, and any in so many more actions, might score by being built."""
        mainlines = sum(
            line.points
            for line, needed, helps in self._mainlines
            if sum(link.actions for link in links if link in helps) + to_come >= needed
        )
        return mainlines + self._charter_points(links) + to_come * sum(self._charters.values())

    def _sets(
        self, links: tuple[NewLink, ...], more: Sequence[NewLink], actions: int, upgrades: int, needed: int
    ) -> Iterator[tuple[NewLink, ...]]:
        """These links with more of just so many actions, unless building cannot bring what is needed."""
        floor = sum(link.floor for link in links)
        if self._link_ceiling(links, actions) - self._cost(floor, upgrades) < needed:
            return
        if not actions:
            yield links
        for place, link in enumerate(more, 1):
            if link.actions > actions:
                break
            if all(link[:2] != other[:2] for other in links):
                yield from self._sets((*links, link), more[place:], actions - link.actions, upgrades, needed)

    def _may_score(self, link: NewLink) -> bool:
        return bool(self._charter_points([link])) or any(link in helps for _, _, helps in self._mainlines)

    def _prepared(self, links: Sequence[NewLink], upgrades: int) -> State:
        state = self._state.copy()
        state.change(SOLVER, engine=state.player.engine + upgrades)
        state.lines = lines = dict(state.lines)
        for start, end, *_ in links:
            link = Link(SOLVER, (), start, end)
            for here, there in (start, end), (end, start):
                lines[here] = (*lines.get(here, ()), (there, link))
        return state

    def _plan(self, links: tuple[NewLink, ...], upgrades: int, count: int, least: int) -> Plan | None:
        state = self._prepared(links, upgrades)
        won = self._charter_points(links) + sum(
            line.points for line, _, _ in self._mainlines if network.joins(state, SOLVER, *line.ends)
        )
        needed = least - won + self._cost(sum(link.floor for link in links), upgrades)
        if self._delivery_ceiling(count, upgrades, state) < needed:
            return None
        delivered, routes = best_deliveries(state, count)
        if delivered < needed:
            return None
        prices = [price for link in links if (price := self._price(link)) is not None]
        score = won + delivered - self._cost(sum(prices), upgrades)
        return Plan(score, links, upgrades, routes) if len(prices) == len(links) and score >= least else None

    def plans(self, least: int, preparations: int) -> Iterator[Plan]:
        """Every way to spend so many actions preparing that may score so much, with its best deliveries."""
        count, spare_levels = (
            self._actions - preparations,
            self._edition.best_engine - self._state.player.engine,
        )
        # With no delivery to follow, any other link would only cost money.
        useful = self._links if count else [*filter(self._may_score, self._links)]
        for upgrades in range(min(preparations, spare_levels) + 1):
            needed = least - self._delivery_ceiling(count, upgrades)
            for links in self._sets((), useful, preparations - upgrades, upgrades, needed):
                if plan := self._plan(links, upgrades, count, least):
                    yield plan

    def better_than(self, score: int) -> list[Plan]:
        """Those that beat the score and all simpler plans. The last ones hold the best."""
        found: list[Plan] = []
        for preparations in range(self._actions + 1):
            found += sorted(self.plans(score + 1, preparations), key=lambda plan: plan.score)
            score = found[-1].score if found else score
        return found


def realised(state: State, plan: Plan) -> tuple[Action, ...] | None:
    """A legal line that scores what the plan does, on the courses that the page itself would offer."""
    for order in permutations(plan.links):
        line: list[Action] = []
        try:
            for link in order:
                line += _builds(puzzle.after(state, line), link)
            line += [Upgrade()] * plan.upgrades + [*plan.deliveries]
            if puzzle.score(puzzle.after(state, line)) - puzzle.score(state) == plan.score:
                return tuple(line)
        except IllegalAction:
            continue
    return None


def _builds(state: State, link: NewLink) -> list[Action]:
    start, end = (state.board.cities[city].at for city in link[:2])
    found = routing.courses(state, (start,), goal=end, most_tiles=link.actions * state.edition.most_tiles)
    if not (course := next(found, ())):
        raise IllegalAction(f"No track can reach {link.end} from {link.start}.")
    return [track.build_along(state.board, stage) for stage in routing.stages(state.edition, course)]


def _most_at_once(state: State) -> list[Action]:
    """The single actions that score the most, if any scores at all. Each link takes its cheapest course."""
    gains: dict[Action, int] = {
        route: deliveries.shares(state, route)[SOLVER] for route in goods.legal(state)
    }
    last = state.copy()
    last.round = puzzle.ACTIONS_IN_A_TURN
    for plan in Search(last).plans(max(gains.values(), default=1), preparations=1):
        if plan.links and (line := realised(last, plan)):
            gains[line[0]] = plan.score
    most = max(gains.values(), default=0)
    return [action for action, gain in gains.items() if gain == most]


def greedy(state: State) -> tuple[Action, ...] | None:
    """The best of the lines that take the most points at each action, however ties are broken.

    None if one of them finds nothing to score before its last action, and so is free to think ahead.
    """
    if puzzle.is_over(state):
        return ()
    lines = []
    for action in _most_at_once(state):
        rest = greedy(puzzle.act(state, action)[0])
        if rest is None:
            return None
        lines.append((action, *rest))
    if not lines:
        return () if state.round == puzzle.ACTIONS_IN_A_TURN else None
    return max(lines, key=lambda line: puzzle.score(puzzle.after(state, line)))
