"""The far goals that a plan may serve: mainlines, goal cards and a Baron."""

from collections.abc import Iterator
from functools import cached_property

from roundhouse.games.europe.bots.candidates import ONE_BUILD
from roundhouse.games.europe.bots.plans import Plan
from roundhouse.games.europe.bots.railway import COLOURS, Railway, longest_within
from roundhouse.games.europe.bots.values import THRIFTY_TURNS, Values
from roundhouse.games.europe.rules import barons, cards
from roundhouse.games.europe.rules.board import GOODS
from roundhouse.games.europe.rules.cards import Baron, Card

_VISITS_CAN_WAIT = 0.6
_JOINING = 0.55  # what a Baron's route keeps of its worth for each build that it still needs
_CASH_STEP = 6_000  # a lead in cash that is as safe as a lead of one link


def _standing(plan: Plan, aim: str) -> int:
    match aim:
        case "most cities":
            return len(plan.railway.neighbours)
        case "most links":
            return len(plan.railway.links)
        case "longest route":
            return plan.railway.longest
    return plan.engine if aim == "best engine" else -plan.bonds


class Objectives:
    def __init__(self, values: Values) -> None:
        self.values = values
        view, number = values.view, values.atlas.number
        self.baron: Baron | None = view.decks.barons.get(values.me.baron or "")
        # Each open mainline's place on the board's list, and the nearest that any rival is to it.
        self.mainlines = [
            (
                index,
                line.name,
                line.points,
                min(railway.mainline_gaps[index] for _, railway in values.rivals),
            )
            for index, line in enumerate(view.board.mainlines)
            if view.mainlines[index] is None
        ]
        self.goals = {name: card for name in view.display if (card := view.decks.cards[name]).is_goal}
        self.bounties = {number[card.city]: card for card in self.goals.values() if card.city}
        self._places = [number[city] for city in self.baron.cities] if self.baron else []
        self._to_beat = self._best_rival()
        self._mainline_worths: dict[tuple[tuple[int, ...], int], float] = {}
        # What each of a mainline's points is worth for being kept from the rivals.
        self.denial = {index: self._denial(index) for index, _, _, _ in self.mainlines}

    def worth(self, plan: Plan) -> float:
        """The sum of `parts`, remembering what many plans have in common."""
        key = plan.railway.mainline_gaps, plan.wait
        total = self._mainline_worths.get(key)
        if total is None:
            total = self._mainline_worths[key] = sum([worth for worth, _ in self._of_mainlines(plan)])
        if self.bounties or cards.PASSENGER_LINES in self.goals:
            for worth, _ in self._of_goals(plan):
                total += worth
        return total + self.of_baron(plan)

    def parts(self, plan: Plan) -> list[tuple[float, str]]:
        """What is in prospect beyond plain deliveries, each part with its name."""
        return [(self.of_baron(plan), "your Baron"), *self._of_mainlines(plan), *self._of_goals(plan)]

    def of_baron(self, plan: Plan) -> float:
        baron = self.baron
        return baron.points * self._baron(plan, baron.aim, self.values.actions - plan.wait) if baron else 0.0

    def _of_mainlines(self, plan: Plan) -> Iterator[tuple[float, str]]:
        values, weights, railway = self.values, self.values.weights, plan.railway
        left = values.actions - plan.wait
        for index, name, points, rival_gap in self.mainlines:
            gap = railway.mainline_gaps[index]
            if 0 < gap <= left * ONE_BUILD:
                chance = weights.mainline ** (gap / ONE_BUILD) * (weights.outpaced if rival_gap < gap else 1)
                then = plan.wait + (gap - 1) // ONE_BUILD
                kept = points * self.denial[index] * values.discount[then]
                chance *= self.race(rival_gap, plan.wait)
                yield chance * (values.points_worth(points, then) + kept), name

    def _of_goals(self, plan: Plan) -> Iterator[tuple[float, str]]:
        values, weights, railway = self.values, self.values.weights, plan.railway
        point, left = values.point[plan.wait], values.actions - plan.wait
        for city, card in self.bounties.items():
            if city in railway.neighbours and card.name not in plan.used:
                lengths = [length for place, length in railway.ways_to(city) if plan.cubes.get(place)]
                if lengths and (upgrades := max(0, min(lengths) - plan.engine)) < left:
                    yield card.points * point * weights.goal ** (1 + upgrades), card.title
        passengers = self.goals.get(cards.PASSENGER_LINES)
        if passengers and passengers.name not in plan.used:
            within, cubes = (1 << plan.engine + 1) - 1, plan.cubes
            ready = plan.kept | {
                GOODS[place % COLOURS]
                for place, lengths in railway.runs.items()
                if lengths & within and cubes.get(place)
            }
            to_do = values.edition.passenger_colours - len(plan.kept)
            missing = max(0, values.edition.passenger_colours - len(ready))
            if to_do + missing <= left:
                yield (
                    passengers.points * point * weights.goal ** ((1 + to_do) / 2 + missing),
                    passengers.title,
                )

    def _denial(self, index: int) -> float:
        values = self.values
        return values.rivalry and values.rivalry * max(
            danger * float(values.weights.mainline ** (railway.mainline_gaps[index] / ONE_BUILD / 2))
            for (_, railway), danger in zip(values.rivals, values.danger, strict=True)
        )

    def race(self, rival_gap: int, wait: int) -> float:
        """The chance that a rival so near to a mainline has not claimed it after this many rounds."""
        builds = max(1, (rival_gap + ONE_BUILD // 2) // ONE_BUILD)
        if wait < builds or not self.values.style.watches_rivals:
            return 1.0
        return float(self.values.weights.unclaimed ** ((wait + 1 - builds) / builds))

    @cached_property
    def in_rivals_reach(self) -> list[Card]:
        """The goals that a rival could win with one delivery."""
        return [card for card in self.goals.values() if self._in_rivals_reach(card)]

    def _in_rivals_reach(self, card: Card) -> bool:
        values = self.values
        for rival, railway in values.rivals:
            if card.city:
                runs = railway.ways_to(values.atlas.number[card.city])
            else:
                runs = [(place, longest_within(each, rival.engine)) for place, each in railway.runs.items()]
            shortest = values.edition.speed_record_links if card.kind == cards.SPEED_RECORD else 1
            ready = (
                card.kind != cards.PASSENGER_LINES or len(rival.kept) >= values.edition.passenger_colours - 1
            )
            if ready and any(
                shortest <= length <= rival.engine and place in values.cubes for place, length in runs
            ):
                return True
        return False

    def _best_rival(self) -> float:
        view, aim = self.values.view, self.baron.aim if self.baron else ""
        if aim == "longest route":
            return max(railway.longest for _, railway in self.values.rivals)
        if aim == "most cash":
            incomes, income = self.values.turns + 1, view.edition.income
            return max(p.cash + incomes * income(p.points, p.bonds) for p, _ in self.values.rivals)
        return barons.standing(view, view.actor, aim)[1] if aim in barons.CONTESTS else 0

    def _baron(self, plan: Plan, aim: str, left: int) -> float:
        """How many times the Baron's points can be expected."""
        railway = plan.railway
        if aim == "join":
            # All or nothing, so it is steered towards from the first link on.
            gap = railway.gap(*self._places)
            return _JOINING ** (gap / ONE_BUILD) if gap <= left * ONE_BUILD else 0.0
        if aim not in barons.CONTESTS:
            # These points bring no income and will keep, so they are no reason to go there early.
            return self._visits(railway, aim, left) * (1 - _VISITS_CAN_WAIT * self.values.future)
        if aim in ("most cash", "fewest bonds") and self.values.turns >= THRIFTY_TURNS:
            return 0.0
        if aim == "most cash":
            incomes = max(0, self.values.turns + 1 - self.values.incomes_within(plan.wait))
            cash = plan.cash + incomes * self.values.edition.income(plan.points, plan.bonds)
            lead = (cash - self._to_beat) / _CASH_STEP
        else:
            lead = _standing(plan, aim) - self._to_beat + (0.5 if barons.CONTESTS[aim][1] else -0.5)
        return self.values.odds(2 * lead if aim == "best engine" else lead)

    def _visits(self, railway: Railway, aim: str, left: int) -> float:
        def chance(gap: int) -> float:
            return self.values.weights.mainline ** (gap / ONE_BUILD / 1.5) if gap <= left * ONE_BUILD else 0.0

        if aim == "each city":
            done = sum(city in railway.neighbours for city in self._places)
        else:
            done = sum(len(railway.neighbours.get(city, ())) for city in self._places)
        if done or not railway.parent or not railway.neighbours:
            return done
        return chance(railway.gap(self._places[0], min(railway.links)[0]))
