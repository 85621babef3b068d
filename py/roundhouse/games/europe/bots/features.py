"""A position as the model sees it. No feature names a city or a card, so they hold on any board."""

from collections.abc import Iterator, Mapping, Sequence
from math import isqrt
from typing import NamedTuple

from roundhouse.core.model import Judge
from roundhouse.games.europe.bots.candidates import ONE_BUILD
from roundhouse.games.europe.bots.railway import COLOURS, NO_COLOUR, Railway, railways, slot
from roundhouse.games.europe.bots.values import USUAL_TURNS, WHOLE_CUBE
from roundhouse.games.europe.rules import cards, hexes
from roundhouse.games.europe.rules.cards import Card
from roundhouse.games.europe.rules.edition import FIRST, HIGHEST_LEVEL
from roundhouse.games.europe.rules.game import Europe
from roundhouse.games.europe.rules.state import ACTIONS, AUCTION, State

_WHOLE = 16  # a share is counted in sixteenths
_SHORT_REACH = [round(_WHOLE * 0.3 ** (max(0, gap - 7) / ONE_BUILD)) for gap in range(8 * ONE_BUILD)]
_LONG_REACH = [round(_WHOLE * 0.65 ** (max(0, gap - 7) / ONE_BUILD)) for gap in range(8 * ONE_BUILD)]
_IN_THE_CITY = 2  # how much a rival threatens a cube that they have no run for
_MOST_THREAT = 9  # and one for which they have the longest that their engine allows


class Company(NamedTuple):
    """One player's affairs, with the income for every turn in which they have had all their actions."""

    railway: Railway
    engine: int
    cash: int
    bonds: int
    points: int
    kept: int  # colours towards Passenger Lines
    cards: tuple[str, ...]
    done: int  # actions so far
    waits: int  # the share of the rivals who will move first


class Sketch(NamedTuple):
    """As much of a position as the model needs. A plan makes one without playing its moves."""

    view: State  # for what a plan does not change
    companies: Sequence[Company]
    supply: Mapping[int, int]  # by slot, in parts of a cube
    empty: int
    last_turn: int | None
    mainlines: Sequence[int]  # those still open
    display: Sequence[Card]


def sketch_of(view: State) -> Sketch:
    edition, everyone, companies = view.edition, railways(view), []
    rounds, seats = edition.rounds, len(view.players)
    is_acting = view.phase == ACTIONS
    mover = view.order.index(view.actor)
    for seat, (player, railway) in enumerate(zip(view.players, everyone, strict=True)):
        place = view.order.index(seat)
        made = view.round - (place >= mover) if is_acting else 0
        cash, bonds = player.cash, player.bonds
        if made == rounds:
            cash += edition.income(player.points, bonds)
            issued = edition.bonds_needed(cash, 0)
            cash, bonds = cash + issued * edition.bond_value, bonds + issued
        waits = _WHOLE * ((place - mover) % seats) // (seats - 1) if is_acting else _WHOLE // 2
        done = (view.turn - 1) * rounds + made
        companies.append(
            Company(
                railway,
                player.engine,
                cash,
                bonds,
                player.points,
                len(player.kept),
                player.cards,
                done,
                waits,
            )
        )
    supply: dict[int, int] = {}
    for city, name in enumerate(view.board.city_names):
        for colour in view.cubes[name]:
            place = slot(city, colour)
            supply[place] = supply.get(place, 0) + WHOLE_CUBE
    mainlines = [index for index, owner in enumerate(view.mainlines) if owner is None]
    display = [view.decks.cards[name] for name in view.display]
    return Sketch(view, companies, supply, len(view.empty), view.last_turn, mainlines, display)


def _quarters_left(sketch: Sketch, done: int) -> int:
    """Of actions: `values.turns_left` without its rounding."""
    view, rounds, players = sketch.view, sketch.view.edition.rounds, len(sketch.companies)
    if sketch.last_turn is not None:
        return 4 * max(0, sketch.last_turn * rounds - done)
    markers = view.markers_to_end
    usual = round(10 * USUAL_TURNS[players]) * isqrt(10_000 * markers // FIRST.markers_to_end[players]) // 10
    early = max(0, usual - 400 - 100 * (done // rounds))
    hundredths = 108 + 72 * max(0, markers - sketch.empty) // players + 84 * early // 100
    return 4 * (rounds - done % rounds) + 4 * rounds * hundredths // 100


def _best_runs(by_length: Sequence[int], *actions: int) -> Iterator[int]:
    """The points from delivering the longest runs first, for each of these numbers of actions."""
    for allowed in actions:
        room, total = allowed * WHOLE_CUBE, 0
        for length in range(len(by_length) - 1, 0, -1):
            if (parts := by_length[length]) >= room:
                total += room * length
                break
            total, room = total + parts * length, room - parts
        yield total // 4


class _Survey:
    """What the players' features have in common."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch, self.view = sketch, sketch.view
        self.number = sketch.companies[0].railway.atlas.number
        self.in_city: dict[int, list[tuple[int, int]]] = {}
        for place, parts in sketch.supply.items():
            if parts:
                self.in_city.setdefault(place // COLOURS, []).append((place, parts))
        self.threats = list(map(self._threats, sketch.companies))
        self.threat: dict[int, int] = {}
        for threats in self.threats:
            for place, threat in threats.items():
                self.threat[place] = self.threat.get(place, 0) + threat
        self.bounties = [
            (card, self.number[card.city]) for card in sketch.display if card.kind == cards.BOUNTY
        ]
        self.goals = {card.kind: card.points for card in sketch.display if card.is_goal}
        self.upgrades_for = [
            [self._bounty(each, city) for _, city in self.bounties] for each in sketch.companies
        ]

    def _threats(self, company: Company) -> dict[int, int]:
        runs, engine, threats = company.railway.runs, company.engine, {}
        within = (1 << engine) - 1
        for city in company.railway.neighbours:
            for place, _ in self.in_city.get(city, ()):
                length = (runs.get(place, 0) & within).bit_length()
                threats[place] = max(_IN_THE_CITY, _MOST_THREAT * length * length // (engine * engine))
        return threats

    def _bounty(self, company: Company, city: int) -> int:
        """The upgrades that it takes to deliver a cube there; many if there is no run at all."""
        if city not in company.railway.neighbours:
            return HIGHEST_LEVEL
        supply = self.sketch.supply
        lengths = [
            length for place, length in company.railway.ways_to(city) if supply.get(place, 0) >= WHOLE_CUBE
        ]
        return max(0, min(lengths) - company.engine) if lengths else HIGHEST_LEVEL

    def of(self, seat: int) -> list[int]:
        sketch, edition, me = self.sketch, self.view.edition, self.sketch.companies[seat]
        quarters, railway, players = _quarters_left(sketch, me.done), me.railway, len(sketch.companies)
        left, income = quarters // 4, edition.income(me.points, me.bonds)
        price = edition.engine_prices.get(me.engine + 1, 0)
        return [
            me.points - me.bonds * edition.bond_penalty,
            quarters,
            min(quarters, 16),
            sketch.last_turn is not None,
            me.done,
            me.done % edition.rounds,
            8 * max(0, self.view.markers_to_end - sketch.empty) // players,
            players,
            me.waits,
            min(me.points, 30),
            income // 1_000,
            (edition.income(me.points + 8) - edition.income(me.points)) // 1_000,
            min(me.cash // 1_000, 20),
            min(me.cash // 1_000, 80),
            bool(price) and me.cash >= price,
            me.bonds,
            me.bonds * left // 8,
            me.engine,
            me.engine * left // 4,
            len(railway.links),
            len(railway.neighbours),
            min(railway.longest, 12),
            min(railway.longest, 8) * left // 4,
            max(-2, min(2, railway.longest - me.engine)),
            *self._cubes(seat, left),
            *self._mainlines(seat, left),
            *self._goals(seat),
            *self._cards(me, left),
        ]

    def _cubes(self, seat: int, left: int) -> list[int]:
        me, own = self.sketch.companies[seat], self.threats[seat]
        railway, engine = me.railway, me.engine
        runs, reached, colours = railway.runs, railway.neighbours, railway.colours
        levels = [min(engine + more, self.view.edition.best_engine) for more in (0, 1, 2, HIGHEST_LEVEL)]
        tallies = [([0] * (level + 1), (1 << level) - 1) for level in levels]
        now, stuck, within = [0] * (engine + 1), [0] * COLOURS, (1 << engine) - 1
        on_line = contested = last_ones = ready = 0
        for city in reached:
            cubes = self.in_city.get(city, ())
            for place, parts in cubes:
                lengths = runs.get(place, 0)
                safe = parts * _WHOLE // (_WHOLE + 2 * (self.threat[place] - own[place]))
                on_line += safe
                if not lengths:
                    stuck[place % COLOURS] += safe
                    continue
                for tally, mask in tallies:
                    tally[(lengths & mask).bit_length()] += safe
                if length := (lengths & within).bit_length():
                    now[length] += parts
                    contested += (parts - safe) * length
                    last_ones += len(cubes) == 1
                    ready |= 1 << place % COLOURS
        served = {colours[city] for city in reached}
        nearest, near, near_and_served, next_door = [0] * (COLOURS + 1), 0, 0, 0
        for city, nearness in enumerate(railway.nearness):
            if nearness > 0.1 and city not in reached:
                share, gain = round(64 * nearness), 0
                if share > nearest[colours[city]]:
                    nearest[colours[city]] = share
                for place, parts in self.in_city.get(city, ()):
                    parts = parts * _WHOLE // (_WHOLE + 2 * self.threat.get(place, 0))
                    near += share * parts
                    if place % COLOURS in served:
                        gain += share * parts
                near_and_served += gain
                if gain > next_door:
                    next_door = gain
        unlocked = [parts * share for parts, share in zip(stuck, nearest, strict=False)]
        (first, _), (second, _), (third, _), (any_engine, _) = tallies
        return [
            *_best_runs(now, min(1, left), min(3, left)),
            *_best_runs(first, min(3, left), min(6, left), left),
            *_best_runs(second, *(max(0, min(most, left - 1)) for most in (2, 6, left))),
            *_best_runs(third, *(max(0, min(most, left - 2)) for most in (4, left))),
            *_best_runs(any_engine, min(6, left), left),
            first[-1] // 4,
            on_line // 4,
            sum(stuck) // 4,
            sum(unlocked) // 64,
            max(unlocked) // 64,
            contested // 4,
            last_ones,
            near // 256,
            near_and_served // 256,
            next_door // 64,
            len(served - {NO_COLOUR}),
            sum([colours[city] == NO_COLOUR for city in reached]),
            sum([len(others) == 1 for others in reached.values()]),
            self.goals.get(cards.PASSENGER_LINES, 0) * min(4, ready.bit_count() + me.kept),
            self.goals.get(cards.SPEED_RECORD, 0) * any(any_engine[self.view.edition.speed_record_links :]),
        ]

    def _mainlines(self, seat: int, left: int) -> list[int]:
        """The points in reach: soon and at last, while ahead in the race for them and while not."""
        companies, found = self.sketch.companies, [0] * 8
        gaps = [company.railway.mainline_gaps for company in companies]
        own = gaps.pop(seat)
        for index in self.sketch.mainlines:
            if (gap := own[index]) < len(_LONG_REACH) and gap <= (left + 0.3) * ONE_BUILD:
                points, rival = self.view.board.mainlines[index].points, min([each[index] for each in gaps])
                race = 0 if gap + ONE_BUILD // 2 < rival else 2 if gap <= rival + 2 else 4
                found[race] += points * _SHORT_REACH[gap]
                found[race + 1] += points * _LONG_REACH[gap]
                if race < 4:
                    found[6] = max(found[6], points * _LONG_REACH[gap])
                found[7] += points * _WHOLE * (gap <= ONE_BUILD + 2)
        return [each // 4 for each in found]

    def _goals(self, seat: int) -> list[int]:
        me, found = self.sketch.companies[seat], [0] * 4
        for index, (card, city) in enumerate(self.bounties):
            needs = [each[index] for each in self.upgrades_for]
            own = needs.pop(seat)
            if own < HIGHEST_LEVEL:
                found[2 if own else min(needs) == 0] += card.points
            elif min(needs):
                found[3] += round(4 * card.points * me.railway.nearness[city] + 0.01)
        return [
            *found,
            self.goals.get(cards.ERA, 0),
            self.goals.get(cards.SPEED_RECORD, 0) * min(3, me.engine),
            self.goals.get(cards.PASSENGER_LINES, 0) * me.kept,
        ]

    def _cards(self, me: Company, left: int) -> list[int]:
        view, supply = self.view, self.sketch.supply
        traffic = bound = open_sides = charters = tunnels = 0
        for name in me.cards:
            card = view.decks.cards[name]
            links = len(view.lines.get(card.city, ()))
            if card.kind == cards.HOTEL:
                traffic += card.points * (1 + min(links, 3))
                places = {place for place, _ in me.railway.ways_to(self.number[card.city])}
                bound += card.points * sum([supply.get(place, 0) for place in places])
            elif card.kind == cards.CAPITAL_CHARTER:
                open_sides += card.points * (len(hexes.SIDES) - links)
            charters += card.kind == cards.CITY_CHARTER
            tunnels += card.kind == cards.TUNNEL_ENGINEER
        growths = sum([card.kind in (cards.CITY_GROWTH, cards.NEW_INDUSTRY) for card in self.sketch.display])
        return [traffic * left // 4, bound // 4, open_sides * left // 4, charters, tunnels, growths]


def described(sketch: Sketch) -> list[list[int]]:
    survey = _Survey(sketch)
    return [survey.of(seat) for seat in range(len(sketch.companies))]


def features(view: State) -> list[list[int]]:
    return described(sketch_of(view))


def _results(state: State) -> list[int]:
    return [score for score, *_ in Europe(state.edition).ranking(state)]


def _is_steady(state: State) -> bool:
    """Bids change little, and a link that is half built is in no railway."""
    is_new_turn = state.phase == AUCTION and not any(state.bids) and not state.passed
    return (state.phase == ACTIONS or is_new_turn) and all(link.end for link in state.links)


JUDGE = Judge("roundhouse.games.europe", features, _results, _is_steady)
