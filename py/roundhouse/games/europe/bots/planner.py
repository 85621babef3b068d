"""The sensible moves that could come next in a plan, and what each makes the plan worth."""

from collections.abc import Iterator
from functools import cached_property

from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.bots import candidates, shipments
from roundhouse.games.europe.bots.candidates import Candidate
from roundhouse.games.europe.bots.objectives import Objectives
from roundhouse.games.europe.bots.plans import Leads, Move, NewLink, Plan, Shipment
from roundhouse.games.europe.bots.railway import COLOURS, NO_COLOUR
from roundhouse.games.europe.bots.values import WHOLE_CUBE, Style, Values
from roundhouse.games.europe.rules import cards, display, hexes, track
from roundhouse.games.europe.rules.actions import Action, Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.rules.board import GOODS
from roundhouse.games.europe.rules.cards import Card
from roundhouse.games.europe.rules.state import State

_FRESH_STARTS = 4  # how many links away from the railway are looked at
_LIKELY_BUILDS = 4  # how many of the best links are checked against the track already laid
_LINK_LEADS, _TOWN_LEADS, _GROWTH_LEADS = 7, 3, 2
_LATER_DELIVERIES = 5
_TUNNEL_SAVING = 4_000  # the least for which a Tunnel Engineer is spent while there is time to wait
_LEAD_THAT_COUNTS = 10
_IDLENESS = 1.0


def best_first(plan: Plan) -> float:
    """A sort key, best first. Rounding hides the last bit of a float, which may differ between machines."""
    return -round(plan.worth, 6)


class Planner:
    """During an auction, it thinks as if the mover were to go first."""

    def __init__(self, view: State, style: Style) -> None:
        self.view, self.edition, self.weights = view, view.edition, style.weights
        self.values = values = Values(view, style)
        self.objectives = Objectives(values)
        self.present = self.weighed(Plan.present(values))
        self._links: dict[tuple[int, int], Candidate | None] = {}
        # For each city, what the mover gains from a delivery there, and from a link there.
        self.hotels: dict[int, float] = {}
        self.capitals: dict[int, float] = {}
        for seat, player in enumerate(view.players):
            for name in player.cards:
                card = view.decks.cards[name]
                if card.kind in (cards.HOTEL, cards.CAPITAL_CHARTER):
                    table = self.hotels if card.kind == cards.HOTEL else self.capitals
                    share = 1 if seat == view.actor else -values.toll
                    table[values.atlas.number[card.city]] = card.points * share
        lead = values.me.points - values.me.bonds - max(p.points - p.bonds for p, _ in values.rivals)
        near_the_end = view.last_turn is None and values.turns < 5
        # A leader wants cities emptied, and a trailer wants them filled.
        self.marker = (
            self.weights.ending * max(-_LEAD_THAT_COUNTS, min(_LEAD_THAT_COUNTS, lead)) * near_the_end
        )

    def weighed(self, plan: Plan) -> Plan:
        plan.worth = plan.banked + self.stock(plan) + self.objectives.worth(plan)
        return plan

    def stock(self, plan: Plan) -> float:
        record_open = cards.SPEED_RECORD in self.objectives.goals and cards.SPEED_RECORD not in plan.used
        return self.values.stock(plan.tally, plan.engine, plan.wait, record_open)

    def _done(self, plan: Plan) -> Plan:
        plan.spend_action(self.values)
        return self.weighed(plan)

    def options(self, plan: Plan) -> list[Plan]:
        """The plan with each sensible next move, best first."""
        if not plan.moves and (finishes := list(self._finishes())):
            return sorted(finishes, key=best_first)
        found = [self.rest(plan), *self._deliveries(plan), *self._builds(plan), *self._urbanizations(plan)]
        found += self._takes(plan)
        if plan.engine < self.edition.best_engine:
            found.append(self.upgrade(plan))
        found.sort(key=best_first)
        if self.values.style.actions_ahead > 1:
            leads = self._leads(plan, [longer.moves[-1] for longer in found])
            for longer in found:
                longer.leads = leads
        return found

    def _leads(self, plan: Plan, moves: list[Move]) -> Leads:
        number, placed = self.values.atlas.number, [m for m in moves if isinstance(m, Urbanize | Take)]
        return Leads(
            plan.railway.neighbours,
            [(number[m.link.start], number[m.link.end]) for m in moves if isinstance(m, NewLink)][
                :_LINK_LEADS
            ],
            [(move.city, move.colour) for move in placed if move.colour][:_TOWN_LEADS],
            [move.city for move in placed if move.city and not move.colour][:_GROWTH_LEADS],
        )

    def _new_cities(self, plan: Plan) -> list[int]:
        """Those on the railway that its leads know nothing of."""
        known = plan.leads.reached if plan.leads else ()
        return [city for city in plan.railway.neighbours if city not in known]

    def action(self, move: Move) -> Action:
        """The action that begins a plan's first move."""
        if isinstance(move, Shipment):
            return shipments.as_action(self.view, move)
        if not isinstance(move, NewLink):
            return move
        stages = routing.stages(self.edition, move.link.course)
        tunnel = move.tunnel and max(stages, key=self._saving) is stages[0]
        return track.build_along(self.view.board, stages[0], tunnel=tunnel)

    def rest(self, before: Plan) -> Plan:
        plan = before.then(Pass())
        # With many turns to go, even a poor link does more than the evaluation can see.
        plan.banked -= _IDLENESS * self.values.future * self.values.discount[plan.wait]
        return self._done(plan)

    def upgrade(self, before: Plan) -> Plan:
        plan = before.then(Upgrade())
        plan.engine += 1
        plan.pay(self.values, self.edition.engine_prices[plan.engine])
        plan.banked += self.values.engine_promise(plan.engine, plan.wait)
        return self._done(plan)

    @cached_property
    def _at_once(self) -> list[Shipment]:
        return shipments.at_once(self.values)

    def _deliveries(self, plan: Plan) -> Iterator[Plan]:
        open_now = self._at_once
        if plan.moves:
            open_now = [*(s for s in open_now if plan.cubes[s.place]), *shipments.on_own_links(plan)]
        best: dict[int, tuple[float, Shipment]] = {}
        for shipment in open_now:
            points = shipment.own + self._side_points(shipment)
            if self.objectives.goals:
                points += sum([card.points for card in self.goals_won(plan, shipment)])
            if shipment.place not in best or points > best[shipment.place][0]:
                best[shipment.place] = points, shipment
        runs = list(best.values())
        if plan.moves:
            runs.sort(key=lambda run: round(self.values.staying[run[1].place] / WHOLE_CUBE - run[0], 6))
            del runs[_LATER_DELIVERIES:]
        return (self.deliver(plan, shipment) for _, shipment in runs)

    def _side_points(self, shipment: Shipment) -> float:
        return self.hotels.get(shipment.goal, 0) - self.values.toll * (shipment.length - shipment.own)

    def goals_won(self, plan: Plan, shipment: Shipment) -> list[Card]:
        colours = len(plan.kept | {GOODS[shipment.place % COLOURS]})
        return [
            card
            for name, card in self.objectives.goals.items()
            if name not in plan.used
            and (
                card is self.objectives.bounties.get(shipment.goal)
                or name == cards.ERA
                or (name == cards.SPEED_RECORD and shipment.length >= self.edition.speed_record_links)
                or (name == cards.PASSENGER_LINES and colours >= self.edition.passenger_colours)
            )
        ]

    def deliver(self, before: Plan, shipment: Shipment) -> Plan:
        values, place, plan = self.values, shipment.place, before.then(shipment)
        won = self.goals_won(before, shipment)
        prizes = sum(card.points for card in won)
        plan.score(values, shipment.own + prizes)
        plan.banked += self._side_points(shipment) * values.point[plan.wait]
        plan.used |= {card.name for card in won}
        plan.kept |= {GOODS[place % COLOURS]}
        plan.cubes = {**plan.cubes, place: plan.cubes[place] - 1}
        plan.change_supply({place: -values.staying[place]})
        staying = values.staying[place] / WHOLE_CUBE
        # A cube that a rival wants may be gone before its turn in the plan comes.
        plan.allow_for_reply((staying - 1) * min(plan.wait, 3) / 3 * (plan.banked - before.banked) / 2)
        plan.banked += (values.denied[place] + values.denial * prizes / 2) * values.discount[plan.wait]
        if won and plan.wait:
            raced = sum([card.points for card in won if card in self.objectives.in_rivals_reach])
            plan.allow_for_reply(
                (self.objectives.race(0, plan.wait) - 1) * values.points_worth(raced, plan.wait)
            )
        first = place - place % COLOURS
        if self.marker and not any(plan.cubes.get(other) for other in range(first, first + COLOURS)):
            plan.banked += self.marker
        return self._done(plan)

    def _finishes(self) -> Iterator[Plan]:
        """A link that has been begun is finished before anything else."""
        view, most_tiles = self.view, self.edition.most_tiles * min(2, self.values.actions_this_turn)
        for begun in view.unfinished(view.actor):
            for course in routing.allowed(view, begun.path[-2:], most_tiles):
                yield self.build(self.present, candidates.candidate(self.edition, begun.start, course))

    def _builds(self, plan: Plan) -> Iterator[Plan]:
        """Track in the way only makes a link dearer, so links are first weighed as if there were none."""
        values, railway, links = self.values, plan.railway, self.values.atlas.links
        time = (values.actions_this_turn - plan.wait - 1) % self.edition.rounds + 1
        if plan.leads:
            fresh = [ends for city in self._new_cities(plan) for ends in values.atlas.links_at[city]]
            pairs = [ends for ends in dict.fromkeys(plan.leads.links + fresh) if ends in links]
        else:
            pairs = railway.frontier + self._fresh_starts if railway.links else list(links)
        unhindered = [
            (self.build(plan, links[ends]), ends)
            for ends in pairs
            if links[ends].actions <= time and ends[1] not in railway.neighbours.get(ends[0], ())
        ]
        clear = 0
        for option, ends in sorted(unhindered, key=lambda pair: best_first(pair[0])):
            if ends not in self._links:
                self._links[ends] = candidates.as_buildable(self.view, links[ends])
            if link := self._links[ends]:
                yield option if link is links[ends] else self.build(plan, link)
                clear += link.price == links[ends].price
                if clear >= (_LINK_LEADS + 1 if values.style.actions_ahead > 1 else _LIKELY_BUILDS):
                    return

    @cached_property
    def _fresh_starts(self) -> list[tuple[int, int]]:
        cubes, railway, links = self.values.cubes, self.values.railway, self.values.atlas.links
        colours, reached = railway.colours, railway.neighbours

        def promise(ends: tuple[int, int]) -> int:
            ready = sum(
                cubes.get(here * COLOURS + colours[there], 0)
                for here, there in (ends, ends[::-1])
                if colours[there] != NO_COLOUR
            )
            return links[ends].price - 8_000 * ready

        apart = [ends for ends in links if ends[0] not in reached and ends[1] not in reached]
        return sorted(apart, key=promise)[:_FRESH_STARTS] if len(railway.links) < 4 else []

    def _saving(self, stage: routing.Course) -> int:
        return track.price(self.edition, stage) - track.price(self.edition, stage, tunnel=True)

    def build(self, before: Plan, link: Candidate) -> Plan:
        held = cards.TUNNEL_ENGINEER in self.values.me.cards and cards.TUNNEL_ENGINEER not in before.used
        least = _TUNNEL_SAVING if self.values.turns > 1 else 1
        return self.lay(
            before,
            NewLink(
                link, held and max(map(self._saving, routing.stages(self.edition, link.course))) >= least
            ),
        )

    def lay(self, before: Plan, new: NewLink) -> Plan:
        values, weights, link, plan = self.values, self.weights, new.link, before.then(new)
        price = link.price
        if new.tunnel:
            plan.used |= {cards.TUNNEL_ENGINEER}
            price -= max(map(self._saving, routing.stages(self.edition, link.course)))
        plan.pay(values, price)
        for _ in range(link.actions - 1):
            plan.spend_action(values)
        ends = values.atlas.number[link.start], values.atlas.number[link.end]
        plan.change_railway(railway := before.railway.extended(*ends))
        promise = weights.chain * (min(railway.longest, 9) - min(before.railway.longest, 9))
        promise += weights.room * (values.room(railway) - values.room(before.railway))
        for city in ends:
            plan.banked += self.capitals.get(city, 0) * values.point[plan.wait]
            if city not in before.railway.neighbours:
                promise += weights.stock * values.waiting[city]
        plan.banked += promise * values.future * values.discount[plan.wait]
        for index, name, points, rival_gap in self.objectives.mainlines:
            if not railway.mainline_gaps[index] and name not in plan.used:
                unscored = plan.banked
                plan.score(values, points)
                plan.banked += points * self.objectives.denial[index] * values.discount[plan.wait]
                plan.allow_for_reply(
                    (self.objectives.race(rival_gap, plan.wait) - 1) * (plan.banked - unscored)
                )
                plan.used |= {name}
        return self._done(plan)

    def _urbanizations(self, plan: Plan) -> Iterator[Plan]:
        view, railway = self.view, plan.railway
        free = cards.NEW_INDUSTRY in view.display and cards.NEW_INDUSTRY not in plan.used
        colours = [colour for colour, tiles in view.new_cities.items() if tiles]
        atlas = self.values.atlas
        towns = [(atlas.names[city], colour) for city in self._new_cities(plan) for colour in colours]
        for name, colour in towns + (plan.leads.towns if plan.leads else []):
            if railway.colours[atlas.number[name]] == NO_COLOUR:
                if free:
                    yield self._if_still_there(plan, Take(cards.NEW_INDUSTRY, name, colour))
                else:
                    yield self.urbanize(plan, Urbanize(name, colour))

    def urbanize(self, before: Plan, action: Urbanize | Take) -> Plan:
        plan, city = before.then(action), self.values.atlas.number[action.city]
        if isinstance(action, Take):
            plan.used |= {action.card}
        else:
            plan.pay(self.values, self.edition.urbanize_price)
        plan.change_railway(before.railway.urbanized(city, action.colour))
        return self._grown(plan, city)

    def _grown(self, plan: Plan, city: int) -> Plan:
        plan.change_supply(self.values.fresh_cubes(city))
        plan.banked -= self.marker * (self.values.atlas.names[city] in self.view.empty)
        return self._done(plan)

    @cached_property
    def _on_offer(self) -> list[str]:
        names = dict.fromkeys(self.view.display)
        return [name for name in names if name != cards.NEW_INDUSTRY and not display.why_not(self.view, name)]

    def _takes(self, plan: Plan) -> Iterator[Plan]:
        for name in self._on_offer:
            if name == cards.CITY_GROWTH and name not in plan.used:
                fresh = [self.values.atlas.names[city] for city in self._new_cities(plan)]
                for city in fresh + (plan.leads.growths if plan.leads else []):
                    yield self._if_still_there(plan, Take(name, city))
            elif name not in plan.used:
                yield self._if_still_there(plan, Take(name))

    def _if_still_there(self, before: Plan, action: Take) -> Plan:
        """A card left on display may go to a rival."""
        plan, values = self.take(before, action), self.values
        if before.wait and values.style.watches_rivals:
            gone = 1 - self.weights.lingering ** (before.wait * len(values.rivals) ** 0.5)
            loss = gone * max(0.0, plan.worth - before.worth + values.spare[before.wait])
            plan.allow_for_reply(-loss)
            plan.worth -= loss
        return plan

    def take(self, before: Plan, action: Take) -> Plan:
        if action.colour:
            return self.urbanize(before, action)
        plan = before.then(action)
        plan.used |= {action.card}
        if action.city:
            return self._grown(plan, self.values.atlas.number[action.city])
        earnings = self.card_earnings(self.view.decks.cards[action.card])
        # Taking a card that is of no use is just another way to pass.
        idleness = _IDLENESS * self.values.future * max(0.0, 1 - earnings)
        plan.banked += (earnings * (1 + self.values.denial / 2) - idleness) * self.values.discount[plan.wait]
        return self._done(plan)

    def card_earnings(self, card: Card) -> float:
        """The worth of a card that is kept."""
        view, values, weights = self.view, self.values, self.weights
        owners = [link.owner for _, link in view.lines.get(card.city, ())]
        if card.kind == cards.HOTEL:
            ways = values.railway.ways_to(values.atlas.number[card.city])
            bound = sum(values.cubes.get(place, 0) for place in {place for place, _ in ways})
            passing = weights.hotel * values.turns * (0.5 + min(len(owners), 3))
            return passing + 0.4 * min(bound, values.actions - 1)
        if card.kind == cards.CAPITAL_CHARTER:
            return weights.charter * (len(hexes.SIDES) - len(owners)) * min(1.0, values.turns / 8)
        if card.kind == cards.CITY_CHARTER:
            city = values.atlas.number[card.city]
            shut_out = sum(its.nearness[city] for _, its in values.rivals if city not in its.neighbours)
            worth = 0.3 * (set(owners) == {view.actor}) + 0.3 * values.denial * shut_out
            return worth * len(view.cubes[card.city]) * values.future - 0.05
        return 0.8 * values.future * (card.name not in values.me.cards) - 0.05
