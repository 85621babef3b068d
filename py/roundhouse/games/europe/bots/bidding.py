"""The auction: what going first is worth, and so the most to bid for it."""

from typing import NamedTuple

from roundhouse.core.cache import Keyed
from roundhouse.games.europe.bots import races, replies
from roundhouse.games.europe.bots.candidates import ONE_BUILD
from roundhouse.games.europe.bots.planner import Planner
from roundhouse.games.europe.bots.plans import NewLink, Plan, Shipment
from roundhouse.games.europe.bots.races import Race
from roundhouse.games.europe.bots.values import WHOLE_CUBE, Style
from roundhouse.games.europe.rules import auction, cards
from roundhouse.games.europe.rules.actions import Take
from roundhouse.games.europe.rules.state import FIRST_TO_PASS, State

_HIGHEST_SANE_BID = 12_000
_MOVES_AT_STAKE = 4  # of the best, how many are checked for something that a rival could take
_CARD_RISK = 0.6  # the chance that a rival wants the same card
_TEMPO = 0.3  # what leading a turn is worth when nothing in particular is at stake
_OUTBID = 0.3  # the chance that a rival who would follow the mover gets ahead by a later bid
_FURTHER_RACES = 0.4  # a move can be lost only once, so the races after the greatest count for less
_USUAL_OUTLAY = 15_000


class Stake(NamedTuple):
    races: dict[int, Race]  # against each rival's seat, or else against them all, under one's own
    dollar: float  # what a dollar bid is worth
    opening: float | None  # the lead from going first in the first turn, if that has been played on


def _at_risk(planner: Planner, plan: Plan, options: list[Plan]) -> float:
    """What would be lost, and handed to a rival, if someone else made this move first."""
    values, move = planner.values, plan.moves[0]
    swing = values.point[0] * (1 + values.toll)
    if isinstance(move, Shipment):
        goals = [
            card
            for card in planner.goals_won(planner.present, move)
            if card in planner.objectives.in_rivals_reach
        ]
        danger = (1 - values.staying[move.place] / WHOLE_CUBE) / values.cubes[move.place]
        return swing * (sum(card.points for card in goals) + danger * move.own / 2)
    if isinstance(move, Take):
        fallback = next(other for other in options if not isinstance(other.moves[0], Take))
        return max(0.0, plan.worth - fallback.worth + 0.5) * _CARD_RISK * (1 + values.toll)
    if not isinstance(move, NewLink):
        return 0.0
    gaps = plan.railway.mainline_gaps
    race = sum(
        points / (1 + (gaps[index] > 0))
        for index, _, points, rival_gap in planner.objectives.mainlines
        if max(gaps[index] + ONE_BUILD, rival_gap) <= 1.2 * ONE_BUILD * (2 if gaps[index] else 1)
    )
    if values.railway.links:
        return swing * race
    # The first to open has the pick of the board, and the first delivery.
    elsewhere = (
        other for other in options if other.railway.neighbours.keys().isdisjoint(plan.railway.neighbours)
    )
    return (
        plan.worth - next(elsewhere).worth + swing * (race / 2 + (cards.ERA in planner.objectives.goals) / 2)
    )


def _at_a_glance(planner: Planner) -> Race:
    """What going first rather than last is worth, without a thought for what each rival plans."""
    options = planner.options(planner.present)
    risks = [(_at_risk(planner, plan, options), plan) for plan in options[:_MOVES_AT_STAKE]]
    found = (Race(risk - (options[0].worth - plan.worth), plan, risk > 0) for risk, plan in risks)
    return max(found, key=lambda race: round(race.worth, 6))


def _stake(position: Keyed[tuple[State, Style]]) -> Stake:
    view, style = position.value
    planner = Planner(view, style)
    values = planner.values
    # On a bare board everyone plans the same turn, but whoever is beaten to it just opens elsewhere.
    found = (
        races.against_each(view, style)
        if style.watches_rivals and view.links
        else {view.actor: _at_a_glance(planner)}
    )
    # A bond issued for a bid would mostly have been issued anyway, so the turn's costs are spread evenly.
    outlay = _USUAL_OUTLAY if values.turns else 0
    cash, bonds = values.me.cash, values.me.bonds
    extra = values.cost(cash, bonds, outlay + 10_000) - values.cost(cash, bonds, outlay)
    opening = replies.lead_from_opening(view, style) if style.tries_replies and view.turn == 1 else None
    return Stake(found, max(extra, 0.5) / 10_000, opening)


def stake(view: State, style: Style) -> Stake:
    """The bids so far change nothing of this, so it is worked out once for each bidder in an auction."""
    players = tuple((p.baron, p.cash, p.bonds, p.points, p.engine, p.cards, p.kept) for p in view.players)
    supplies = (*view.cubes.values(), *view.colours.values(), *view.bag.values(), *view.new_cities.values())
    table = view.turn, view.last_turn, view.display, view.mainlines, view.links, view.empty
    key = style, view.actor, players, supplies, table
    return view.edition.cache.of(_stake, 8)(Keyed(key, (view, style)))


def places_lost(view: State) -> int:
    """How many rivals will go before the mover if the mover passes and nobody else raises."""
    players = len(view.players)
    if view.turn_order == FIRST_TO_PASS:
        return players - 1 - len(view.passed)
    leader = view.bids.index(max(view.bids)) if any(view.bids) else view.order[0] + 1
    return (view.actor - leader) % players


def _share_at_stake(view: State) -> float:
    return float((places_lost(view) / (len(view.players) - 1)) ** 0.5)


def going_first(view: State, style: Style) -> Race:
    """What it is worth over passing now, and the move that is most at stake."""
    found, players, lost = stake(view, style).races, len(view.players), places_lost(view)
    share = _share_at_stake(view)
    if race := found.get(view.actor):
        tempo = style.weights.opening / (players - 1) if style.watches_rivals else _TEMPO
        return race._replace(worth=(race.worth + tempo) * share)
    still_in = [seat for seat in found if seat not in view.passed]
    ahead = [(view.actor - 1 - place) % players for place in range(lost)]
    if view.turn_order == FIRST_TO_PASS:
        ahead = still_in
    outbid = _OUTBID * any(not view.bids[seat] or view.bids[seat] < max(view.bids) for seat in still_in)
    worths = {seat: round(race.worth * (1 if seat in ahead else outbid), 6) for seat, race in found.items()}
    keenest = max(worths, key=worths.__getitem__)
    worth = worths.pop(keenest) + _FURTHER_RACES * sum(worths.values()) + style.weights.tempo * share
    return found[keenest]._replace(worth=worth)


def gain_from_bid(view: State, style: Style, dollars: int) -> float:
    """What winning at this price is worth, over passing now."""
    worth, (_, dollar, opening) = going_first(view, style).worth * style.weights.bidding, stake(view, style)
    if opening is not None:  # a few trials are no surer than the rule of thumb
        worth = (worth + opening * _share_at_stake(view)) / 2
    owed = auction.losers_price(view, view.actor)
    last_bonds = view.turn == view.last_turn and dollars > view.player.cash
    gain = worth - (dollars - owed) * dollar - last_bonds
    return round(gain if dollars <= _HIGHEST_SANE_BID else min(gain, 0.0), 6)
