"""The `expert`'s opinion of a plan: what the model makes of the position at its end, for every player."""

from collections.abc import Iterable

from roundhouse.games.europe.bots import search
from roundhouse.games.europe.bots.features import JUDGE, Company, Sketch, described, sketch_of
from roundhouse.games.europe.bots.planner import Planner
from roundhouse.games.europe.bots.plans import NewLink, Plan, Shipment
from roundhouse.games.europe.bots.railway import COLOURS
from roundhouse.games.europe.bots.values import WHOLE_CUBE
from roundhouse.games.europe.rules import cards
from roundhouse.games.europe.rules.actions import Take, Urbanize
from roundhouse.games.europe.rules.board import GOODS

_ALL_RIVALS = 16  # as `Company.waits` counts them


class Foresight:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._now = sketch_of(planner.view)
        view, number = planner.view, planner.values.atlas.number
        self._holders = {
            (card.kind, number[card.city]): (seat, card.points)
            for seat, player in enumerate(view.players)
            for card in map(view.decks.cards.__getitem__, player.cards)
            if card.kind in (cards.HOTEL, cards.CAPITAL_CHARTER)
        }

    def _paid(self, plan: Plan) -> list[int]:
        """By seat, the points from tolls, Hotels and Capital Charters, which a plan counts only as worth."""
        view, number = self._planner.view, self._planner.values.atlas.number
        paid = [0] * len(view.players)
        for move in plan.moves:
            sites = []
            if isinstance(move, Shipment):
                sites = [(cards.HOTEL, move.goal)]
                for _, owner in move.hops:
                    paid[owner] += owner != view.actor
            elif isinstance(move, NewLink):
                sites = [(cards.CAPITAL_CHARTER, number[end]) for end in (move.link.start, move.link.end)]
            for seat, points in filter(None, map(self._holders.get, sites)):
                paid[seat] += points
        return paid

    def _cubes(self, plan: Plan) -> tuple[dict[int, int], int, int | None]:
        """The supply, the empty markers and the last turn. A cube to be drawn is part of each colour."""
        view, now, number = self._planner.view, self._now, self._planner.values.atlas.number
        supply, empty, last_turn = dict(now.supply), now.empty, now.last_turn
        done, in_bag = now.companies[view.actor].done, sum(view.bag.values())
        for move in plan.moves:
            if isinstance(move, Shipment):
                supply[move.place] -= WHOLE_CUBE
                first = move.place - move.place % COLOURS
                empty += not any(map(supply.get, range(first, first + COLOURS)))
                if last_turn is None and empty >= view.markers_to_end:
                    last_turn = done // view.edition.rounds + 2
            elif isinstance(move, Urbanize | Take) and move.city and in_bag:
                first, drawn = number[move.city] * COLOURS, min(view.edition.growth_cubes, in_bag)
                empty -= not any(map(supply.get, range(first, first + COLOURS)))
                for place, colour in enumerate(GOODS, first):
                    parts = (2 * WHOLE_CUBE * drawn * view.bag[colour] + in_bag) // (2 * in_bag)
                    supply[place] = supply.get(place, 0) + parts
            done += move.link.actions if isinstance(move, NewLink) else 1
        return supply, empty, last_turn

    def _after(self, plan: Plan) -> Sketch:
        view, now, number = self._planner.view, self._now, self._planner.values.atlas.number
        towns = [move for move in plan.moves if isinstance(move, Urbanize | Take) and move.colour]
        companies, seats = [], len(view.players)
        for seat, (company, paid) in enumerate(zip(now.companies, self._paid(plan), strict=True)):
            if seat == view.actor:
                taken = [move.card for move in plan.moves if isinstance(move, Take) and not move.city]
                held = (*(name for name in company.cards if name not in plan.used), *taken)
                done, points = company.done + plan.wait, plan.points + paid
                companies.append(
                    Company(
                        plan.railway, plan.engine, plan.cash, plan.bonds, points, len(plan.kept), held, done,
                        _ALL_RIVALS,
                    )
                )  # fmt: skip
                continue
            railway = company.railway
            for town in towns:
                railway = railway.urbanized(number[town.city], town.colour)
            waits = max(0, company.waits - _ALL_RIVALS // (seats - 1))
            companies.append(company._replace(railway=railway, points=company.points + paid, waits=waits))
        mainlines = [index for index in now.mainlines if view.board.mainlines[index].name not in plan.used]
        display = [card for card in now.display if card.name not in plan.used]
        return Sketch(view, companies, *self._cubes(plan), mainlines, display)

    def margin(self, plan: Plan) -> float:
        """The mover's final lead over the rivals, the dangerous ones counting most.

        The model knows nothing of Barons, and sees rivals who have stood still, so the plan supplies both.
        """
        planner = self._planner
        scores = list(map(JUDGE.model, described(self._after(plan))))
        lead = scores.pop(planner.view.actor) + planner.objectives.of_baron(plan) + plan.replies
        lead -= planner.values.thrift * (plan.bonds - planner.values.me.bonds)
        for score, danger in zip(scores, planner.values.danger, strict=True):
            lead -= danger * score
        return lead

    def worth(self, plan: Plan) -> float:
        """The two opinions err in different ways, so a blend is better than either."""
        if self._planner.values.is_end_in_sight:  # then the points can simply be counted
            return round(plan.worth, 6)
        if plan.judged is None:
            trust = self._planner.values.style.trust
            plan.judged = round(trust * self.margin(plan) + (1 - trust) * plan.worth, 6)
        return plan.judged

    def ranked(self, plans: Iterable[Plan]) -> list[Plan]:
        """Best first. The model is slow, so it sees only those that the quick evaluation likes."""
        likely = search.shortlist(search.by_worth(plans), self._planner.values.style.plans_judged)
        return sorted(likely, key=lambda plan: -self.worth(plan))
