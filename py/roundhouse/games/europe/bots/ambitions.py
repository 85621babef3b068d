"""The far goals that a plan may serve: mainlines, goal cards and a Baron."""

from collections.abc import Iterator
from functools import cached_property

from roundhouse.games.europe import cards
from roundhouse.games.europe.board import GOODS
from roundhouse.games.europe.bots.outlook import THRIFTY_TURNS, Outlook
from roundhouse.games.europe.bots.plans import Plan
from roundhouse.games.europe.bots.prospects import ONE_BUILD
from roundhouse.games.europe.bots.railway import COLOURS, Railway, longest_within
from roundhouse.games.europe.cards import Baron, Card
from roundhouse.games.europe.rules import bank, barons, goods, turns

_ERRANDS_KEEP = 0.6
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


class Ambitions:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        view, number = outlook.view, outlook.atlas.number
        self.baron: Baron | None = view.decks.barons.get(outlook.me.baron or "")
        # Each open mainline's place on the board's list, and the nearest that any rival is to it.
        self.mainlines = [
            (
                index,
                line.name,
                line.points,
                min(railway.mainline_gaps[index] for _, railway in outlook.rivals),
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
        return total + self._of_baron(plan)

    def parts(self, plan: Plan) -> list[tuple[float, str]]:
        """What is in prospect beyond plain deliveries, each part with its name."""
        return [(self._of_baron(plan), "your Baron"), *self._of_mainlines(plan), *self._of_goals(plan)]

    def _of_baron(self, plan: Plan) -> float:
        baron = self.baron
        return baron.points * self._baron(plan, baron.aim, self.outlook.actions - plan.wait) if baron else 0.0

    def _of_mainlines(self, plan: Plan) -> Iterator[tuple[float, str]]:
        outlook, weights, railway = self.outlook, self.outlook.weights, plan.railway
        left = outlook.actions - plan.wait
        for index, name, points, rival_gap in self.mainlines:
            gap = railway.mainline_gaps[index]
            if 0 < gap <= left * ONE_BUILD:
                chance = weights.mainline ** (gap / ONE_BUILD) * (weights.outpaced if rival_gap < gap else 1)
                then = plan.wait + (gap - 1) // ONE_BUILD
                kept = points * self.denial[index] * outlook.discount[then]
                chance *= self.race(rival_gap, plan.wait)
                yield chance * (outlook.points_worth(points, then) + kept), name

    def _of_goals(self, plan: Plan) -> Iterator[tuple[float, str]]:
        outlook, weights, railway = self.outlook, self.outlook.weights, plan.railway
        point, left = outlook.point[plan.wait], outlook.actions - plan.wait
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
            to_do = goods.PASSENGER_COLOURS - len(plan.kept)
            missing = max(0, goods.PASSENGER_COLOURS - len(ready))
            if to_do + missing <= left:
                yield (
                    passengers.points * point * weights.goal ** ((1 + to_do) / 2 + missing),
                    passengers.title,
                )

    def _denial(self, index: int) -> float:
        outlook = self.outlook
        return outlook.rivalry and outlook.rivalry * max(
            menace * float(outlook.weights.mainline ** (railway.mainline_gaps[index] / ONE_BUILD / 2))
            for (_, railway), menace in zip(outlook.rivals, outlook.menace, strict=True)
        )

    def race(self, rival_gap: int, wait: int) -> float:
        """The chance that a rival so near to a mainline has not claimed it after this many rounds."""
        builds = max(1, (rival_gap + ONE_BUILD // 2) // ONE_BUILD)
        if wait < builds or not self.outlook.mind.watchful:
            return 1.0
        return float(self.outlook.weights.unclaimed ** ((wait + 1 - builds) / builds))

    @cached_property
    def in_rivals_reach(self) -> list[Card]:
        """The goals that a rival could win with one delivery."""
        return [card for card in self.goals.values() if self._in_rivals_reach(card)]

    def _in_rivals_reach(self, card: Card) -> bool:
        outlook = self.outlook
        for rival, railway in outlook.rivals:
            if card.city:
                runs = railway.ways_to(outlook.atlas.number[card.city])
            else:
                runs = [(place, longest_within(each, rival.engine)) for place, each in railway.runs.items()]
            shortest = goods.SPEED_RECORD_LINKS if card.kind == cards.SPEED_RECORD else 1
            ready = card.kind != cards.PASSENGER_LINES or len(rival.kept) >= goods.PASSENGER_COLOURS - 1
            if ready and any(
                shortest <= length <= rival.engine and place in outlook.cubes for place, length in runs
            ):
                return True
        return False

    def _best_rival(self) -> float:
        view, aim = self.outlook.view, self.baron.aim if self.baron else ""
        if aim == "longest route":
            return max(railway.longest for _, railway in self.outlook.rivals)
        if aim == "most cash":
            incomes = self.outlook.turns + 1
            return max(rival.cash + incomes * bank.net_income(rival) for rival, _ in self.outlook.rivals)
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
            return self._errand(railway, aim, left) * (1 - _ERRANDS_KEEP * self.outlook.future)
        if aim in ("most cash", "fewest bonds") and self.outlook.turns >= THRIFTY_TURNS:
            return 0.0
        if aim == "most cash":
            collected = (plan.wait + turns.ROUNDS - self.outlook.actions_this_turn) // turns.ROUNDS
            incomes = max(0, self.outlook.turns + 1 - collected)
            cash = plan.cash + incomes * (bank.income(plan.points) - plan.bonds * bank.BOND_INTEREST)
            lead = (cash - self._to_beat) / _CASH_STEP
        else:
            lead = _standing(plan, aim) - self._to_beat + (0.5 if barons.CONTESTS[aim][1] else -0.5)
        return self.outlook.odds(2 * lead if aim == "best engine" else lead)

    def _errand(self, railway: Railway, aim: str, left: int) -> float:
        def chance(gap: int) -> float:
            return (
                self.outlook.weights.mainline ** (gap / ONE_BUILD / 1.5) if gap <= left * ONE_BUILD else 0.0
            )

        if aim == "each city":
            done = sum(city in railway.neighbours for city in self._places)
        else:
            done = sum(len(railway.neighbours.get(city, ())) for city in self._places)
        if done or not railway.parent or not railway.neighbours:
            return done
        return chance(railway.gap(self._places[0], min(railway.links)[0]))
