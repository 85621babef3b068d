"""The sensible moves that could come next in a plan, and what each makes the plan worth."""

from collections.abc import Iterator
from functools import cached_property

from roundhouse.games.europe import cards, hexes, survey
from roundhouse.games.europe.actions import Action, Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.board import GOODS
from roundhouse.games.europe.bots import prospects, shipments
from roundhouse.games.europe.bots.ambitions import Ambitions
from roundhouse.games.europe.bots.outlook import WHOLE_CUBE, Mind, Outlook
from roundhouse.games.europe.bots.plans import Leads, Move, Plan, Shipment, Work
from roundhouse.games.europe.bots.prospects import Prospect
from roundhouse.games.europe.bots.railway import COLOURS, NO_COLOUR, extended, urbanized
from roundhouse.games.europe.cards import Card
from roundhouse.games.europe.rules import cities, display, goods, track, turns
from roundhouse.games.europe.state import State

_FRESH_STARTS = 4  # how many links away from the railway are looked at
_LIKELY_BUILDS = 4  # how many of the best links are checked against the track already laid
_LINK_LEADS, _TOWN_LEADS, _GROWTH_LEADS = 7, 3, 2
_LATER_DELIVERIES = 5
_TUNNEL_SAVING = 4_000  # the least for which a Tunnel Engineer is spent while there is time to wait
_LEAD_THAT_COUNTS = 10
_IDLENESS = 1.0


def merit(plan: Plan) -> float:
    """A sort key, best first. Rounding hides the last bit of a float, which may differ between machines."""
    return -round(plan.worth, 6)


class Thinker:
    """During an auction, it thinks as if the mover were to go first."""

    def __init__(self, view: State, mind: Mind) -> None:
        self.view, self.weights = view, mind.weights
        self.outlook = outlook = Outlook(view, mind)
        self.ambitions = Ambitions(outlook)
        self.present = self.weighed(Plan.present(outlook))
        self._links: dict[tuple[int, int], Prospect | None] = {}
        # For each city, what the mover gains from a delivery there, and from a link there.
        self.hotels: dict[int, float] = {}
        self.capitals: dict[int, float] = {}
        for seat, player in enumerate(view.players):
            for name in player.cards:
                card = view.decks.cards[name]
                if card.kind in (cards.HOTEL, cards.CAPITAL_CHARTER):
                    table = self.hotels if card.kind == cards.HOTEL else self.capitals
                    share = 1 if seat == view.actor else -outlook.toll
                    table[outlook.atlas.number[card.city]] = card.points * share
        lead = outlook.me.points - outlook.me.bonds - max(p.points - p.bonds for p, _ in outlook.rivals)
        near_the_end = view.last_turn is None and outlook.turns < 5
        # A leader wants cities emptied, and a trailer wants them filled.
        self.marker = (
            self.weights.ending * max(-_LEAD_THAT_COUNTS, min(_LEAD_THAT_COUNTS, lead)) * near_the_end
        )

    def weighed(self, plan: Plan) -> Plan:
        plan.worth = plan.banked + self.stock(plan) + self.ambitions.worth(plan)
        return plan

    def stock(self, plan: Plan) -> float:
        record_open = cards.SPEED_RECORD in self.ambitions.goals and cards.SPEED_RECORD not in plan.used
        return self.outlook.stock(plan.tally, plan.engine, plan.wait, record_open)

    def _done(self, plan: Plan) -> Plan:
        plan.spend_action(self.outlook)
        return self.weighed(plan)

    def options(self, plan: Plan) -> list[Plan]:
        """The plan with each sensible next move, best first."""
        if not plan.moves and (finishes := list(self._finishes())):
            return sorted(finishes, key=merit)
        found = [self.rest(plan), *self._deliveries(plan), *self._builds(plan), *self._urbanizations(plan)]
        found += self._takes(plan)
        if plan.engine < goods.BEST_ENGINE:
            found.append(self.upgrade(plan))
        found.sort(key=merit)
        if self.outlook.mind.actions_ahead > 1:
            leads = self._leads(plan, [longer.moves[-1] for longer in found])
            for longer in found:
                longer.leads = leads
        return found

    def _leads(self, plan: Plan, moves: list[Move]) -> Leads:
        number, placed = self.outlook.atlas.number, [m for m in moves if isinstance(m, Urbanize | Take)]
        return Leads(
            plan.railway.neighbours,
            [(number[m.link.start], number[m.link.end]) for m in moves if isinstance(m, Work)][:_LINK_LEADS],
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
        if not isinstance(move, Work):
            return move
        stages = survey.stages(move.link.course)
        tunnel = move.tunnel and max(stages, key=self._saving) is stages[0]
        return track.build_along(self.view.board, stages[0], tunnel=tunnel)

    def rest(self, before: Plan) -> Plan:
        plan = before.then(Pass())
        # With many turns to go, even a poor link does more than the evaluation can see.
        plan.banked -= _IDLENESS * self.outlook.future * self.outlook.discount[plan.wait]
        return self._done(plan)

    def upgrade(self, before: Plan) -> Plan:
        plan = before.then(Upgrade())
        plan.engine += 1
        plan.pay(self.outlook, goods.ENGINE_PRICE[plan.engine])
        plan.banked += self.outlook.engine_promise(plan.engine, plan.wait)
        return self._done(plan)

    @cached_property
    def _at_once(self) -> list[Shipment]:
        return shipments.at_once(self.outlook)

    def _deliveries(self, plan: Plan) -> Iterator[Plan]:
        open_now = self._at_once
        if plan.moves:
            open_now = [*(s for s in open_now if plan.cubes[s.place]), *shipments.on_own_links(plan)]
        best: dict[int, tuple[float, Shipment]] = {}
        for shipment in open_now:
            points = shipment.own + self._side_points(shipment)
            if self.ambitions.goals:
                points += sum([card.points for card in self.goals_won(plan, shipment)])
            if shipment.place not in best or points > best[shipment.place][0]:
                best[shipment.place] = points, shipment
        runs = list(best.values())
        if plan.moves:
            runs.sort(key=lambda run: round(self.outlook.staying[run[1].place] / WHOLE_CUBE - run[0], 6))
            del runs[_LATER_DELIVERIES:]
        return (self.deliver(plan, shipment) for _, shipment in runs)

    def _side_points(self, shipment: Shipment) -> float:
        return self.hotels.get(shipment.goal, 0) - self.outlook.toll * (shipment.length - shipment.own)

    def goals_won(self, plan: Plan, shipment: Shipment) -> list[Card]:
        colours = len(plan.kept | {GOODS[shipment.place % COLOURS]})
        return [
            card
            for name, card in self.ambitions.goals.items()
            if name not in plan.used
            and (
                card is self.ambitions.bounties.get(shipment.goal)
                or name == cards.ERA
                or (name == cards.SPEED_RECORD and shipment.length >= goods.SPEED_RECORD_LINKS)
                or (name == cards.PASSENGER_LINES and colours >= goods.PASSENGER_COLOURS)
            )
        ]

    def deliver(self, before: Plan, shipment: Shipment) -> Plan:
        outlook, place, plan = self.outlook, shipment.place, before.then(shipment)
        won = self.goals_won(before, shipment)
        prizes = sum(card.points for card in won)
        plan.score(outlook, shipment.own + prizes)
        plan.banked += self._side_points(shipment) * outlook.point[plan.wait]
        plan.used |= {card.name for card in won}
        plan.kept |= {GOODS[place % COLOURS]}
        plan.cubes = {**plan.cubes, place: plan.cubes[place] - 1}
        plan.change_supply({place: -outlook.staying[place]})
        staying = outlook.staying[place] / WHOLE_CUBE
        # A cube that a rival wants may be gone before its turn in the plan comes.
        plan.banked -= (1 - staying) * min(plan.wait, 3) / 3 * (plan.banked - before.banked) / 2
        plan.banked += (outlook.coveted[place] + outlook.spite * prizes / 2) * outlook.discount[plan.wait]
        if won and plan.wait:
            raced = sum([card.points for card in won if card in self.ambitions.in_rivals_reach])
            plan.banked -= (1 - self.ambitions.race(0, plan.wait)) * outlook.points_worth(raced, plan.wait)
        first = place - place % COLOURS
        if self.marker and not any(plan.cubes.get(other) for other in range(first, first + COLOURS)):
            plan.banked += self.marker
        return self._done(plan)

    def _finishes(self) -> Iterator[Plan]:
        """A link that has been begun is finished before anything else."""
        view, most_tiles = self.view, track.MOST_TILES * min(2, self.outlook.actions_this_turn)
        for begun in view.unfinished(view.actor):
            for course in survey.courses(view, begun.path[-2:], most_tiles=most_tiles):
                link = prospects.prospect(view.board, begun.start, course)
                if not track.why_not_between(view, link.start, link.end, begun=True):
                    yield self.build(self.present, link)

    def _builds(self, plan: Plan) -> Iterator[Plan]:
        """Track in the way only makes a link dearer, so links are first weighed as if there were none."""
        outlook, railway, links = self.outlook, plan.railway, self.outlook.atlas.links
        time = (outlook.actions_this_turn - plan.wait - 1) % turns.ROUNDS + 1
        if plan.leads:
            fresh = [ends for city in self._new_cities(plan) for ends in outlook.atlas.links_at[city]]
            pairs = [ends for ends in dict.fromkeys(plan.leads.links + fresh) if ends in links]
        else:
            pairs = railway.frontier + self._fresh_starts if railway.links else list(links)
        hopes = [
            (self.build(plan, links[ends]), ends)
            for ends in pairs
            if links[ends].actions <= time and ends[1] not in railway.neighbours.get(ends[0], ())
        ]
        clear = 0
        for hope, ends in sorted(hopes, key=lambda pair: merit(pair[0])):
            if ends not in self._links:
                self._links[ends] = prospects.as_it_lies(self.view, links[ends])
            if link := self._links[ends]:
                yield hope if link is links[ends] else self.build(plan, link)
                clear += link.price == links[ends].price
                if clear >= (_LINK_LEADS + 1 if outlook.mind.actions_ahead > 1 else _LIKELY_BUILDS):
                    return

    @cached_property
    def _fresh_starts(self) -> list[tuple[int, int]]:
        cubes, railway, links = self.outlook.cubes, self.outlook.railway, self.outlook.atlas.links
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

    def _saving(self, stage: survey.Course) -> int:
        return track.price(self.view.board, stage) - track.price(self.view.board, stage, tunnel=True)

    def build(self, before: Plan, link: Prospect) -> Plan:
        held = cards.TUNNEL_ENGINEER in self.outlook.me.cards and cards.TUNNEL_ENGINEER not in before.used
        least = _TUNNEL_SAVING if self.outlook.turns > 1 else 1
        return self.lay(
            before, Work(link, held and max(map(self._saving, survey.stages(link.course))) >= least)
        )

    def lay(self, before: Plan, work: Work) -> Plan:
        outlook, weights, link, plan = self.outlook, self.weights, work.link, before.then(work)
        price = link.price
        if work.tunnel:
            plan.used |= {cards.TUNNEL_ENGINEER}
            price -= max(map(self._saving, survey.stages(link.course)))
        plan.pay(outlook, price)
        for _ in range(link.actions - 1):
            plan.spend_action(outlook)
        ends = outlook.atlas.number[link.start], outlook.atlas.number[link.end]
        plan.change_railway(railway := extended(before.railway, *ends))
        promise = weights.chain * (min(railway.longest, 9) - min(before.railway.longest, 9))
        promise += weights.room * (outlook.room(railway) - outlook.room(before.railway))
        for city in ends:
            plan.banked += self.capitals.get(city, 0) * outlook.point[plan.wait]
            if city not in before.railway.neighbours:
                promise += weights.stock * outlook.waiting[city]
        plan.banked += promise * outlook.future * outlook.discount[plan.wait]
        for index, name, points, rival_gap in self.ambitions.mainlines:
            if not railway.mainline_gaps[index] and name not in plan.used:
                unscored = plan.banked
                plan.score(outlook, points)
                plan.banked += points * self.ambitions.denial[index] * outlook.discount[plan.wait]
                plan.banked -= (1 - self.ambitions.race(rival_gap, plan.wait)) * (plan.banked - unscored)
                plan.used |= {name}
        return self._done(plan)

    def _urbanizations(self, plan: Plan) -> Iterator[Plan]:
        view, railway = self.view, plan.railway
        free = cards.NEW_INDUSTRY in view.display and cards.NEW_INDUSTRY not in plan.used
        colours = [colour for colour, tiles in view.new_cities.items() if tiles]
        atlas = self.outlook.atlas
        towns = [(atlas.names[city], colour) for city in self._new_cities(plan) for colour in colours]
        for name, colour in towns + (plan.leads.towns if plan.leads else []):
            if railway.colours[atlas.number[name]] == NO_COLOUR:
                if free:
                    yield self._if_still_there(plan, Take(cards.NEW_INDUSTRY, name, colour))
                else:
                    yield self.urbanize(plan, Urbanize(name, colour))

    def urbanize(self, before: Plan, action: Urbanize | Take) -> Plan:
        plan, city = before.then(action), self.outlook.atlas.number[action.city]
        if isinstance(action, Take):
            plan.used |= {action.card}
        else:
            plan.pay(self.outlook, cities.URBANIZE_PRICE)
        plan.change_railway(urbanized(before.railway, city, action.colour))
        return self._grown(plan, city)

    def _grown(self, plan: Plan, city: int) -> Plan:
        plan.change_supply(self.outlook.fresh_cubes(city))
        plan.banked -= self.marker * (self.outlook.atlas.names[city] in self.view.empty)
        return self._done(plan)

    @cached_property
    def _on_offer(self) -> list[str]:
        names = dict.fromkeys(self.view.display)
        return [name for name in names if name != cards.NEW_INDUSTRY and not display.why_not(self.view, name)]

    def _takes(self, plan: Plan) -> Iterator[Plan]:
        for name in self._on_offer:
            if name == cards.CITY_GROWTH and name not in plan.used:
                fresh = [self.outlook.atlas.names[city] for city in self._new_cities(plan)]
                for city in fresh + (plan.leads.growths if plan.leads else []):
                    yield self._if_still_there(plan, Take(name, city))
            elif name not in plan.used:
                yield self._if_still_there(plan, Take(name))

    def _if_still_there(self, before: Plan, action: Take) -> Plan:
        """A card left on display may go to a rival."""
        plan, outlook = self.take(before, action), self.outlook
        if before.wait and outlook.mind.watchful:
            gone = 1 - self.weights.lingering ** (before.wait * len(outlook.rivals) ** 0.5)
            loss = gone * max(0.0, plan.worth - before.worth + outlook.spare[before.wait])
            plan.banked -= loss
            plan.worth -= loss
        return plan

    def take(self, before: Plan, action: Take) -> Plan:
        if action.colour:
            return self.urbanize(before, action)
        plan = before.then(action)
        plan.used |= {action.card}
        if action.city:
            return self._grown(plan, self.outlook.atlas.number[action.city])
        earnings = self.card_earnings(self.view.decks.cards[action.card])
        # Taking a card that is of no use is just another way to pass.
        idleness = _IDLENESS * self.outlook.future * max(0.0, 1 - earnings)
        plan.banked += (earnings * (1 + self.outlook.spite / 2) - idleness) * self.outlook.discount[plan.wait]
        return self._done(plan)

    def card_earnings(self, card: Card) -> float:
        """The worth of a card that is kept."""
        view, outlook, weights = self.view, self.outlook, self.weights
        owners = [link.owner for _, link in view.lines.get(card.city, ())]
        if card.kind == cards.HOTEL:
            ways = outlook.railway.ways_to(outlook.atlas.number[card.city])
            bound = sum(outlook.cubes.get(place, 0) for place in {place for place, _ in ways})
            passing = weights.hotel * outlook.turns * (0.5 + min(len(owners), 3))
            return passing + 0.4 * min(bound, outlook.actions - 1)
        if card.kind == cards.CAPITAL_CHARTER:
            return weights.charter * (len(hexes.SIDES) - len(owners)) * min(1.0, outlook.turns / 8)
        if card.kind == cards.CITY_CHARTER:
            city = outlook.atlas.number[card.city]
            shut_out = sum(its.nearness[city] for _, its in outlook.rivals if city not in its.neighbours)
            worth = 0.3 * (set(owners) == {view.actor}) + 0.3 * outlook.spite * shut_out
            return worth * len(view.cubes[card.city]) * outlook.future - 0.05
        return 0.8 * outlook.future * (card.name not in outlook.me.cards) - 0.05
