"""A move in a player's words, and what the evaluation saw in it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from roundhouse.core.words import count, listed, money
from roundhouse.games.europe.bots.blocking import Cut, Harm
from roundhouse.games.europe.bots.planner import Planner
from roundhouse.games.europe.bots.plans import Move, NewLink, Plan, Shipment
from roundhouse.games.europe.bots.railway import COLOURS, longest_within
from roundhouse.games.europe.bots.values import WHOLE_CUBE
from roundhouse.games.europe.rules import cards
from roundhouse.games.europe.rules.actions import Take, Upgrade, Urbanize
from roundhouse.games.europe.rules.board import GOODS

Part = tuple[float, str]
"""A worth, and the words for it."""

_WORTH_SAYING = 0.3
_AT_RISK = 0.75 * WHOLE_CUBE


def label(planner: Planner, move: Move) -> str:
    view, names = planner.view, planner.values.atlas.names
    match move:
        case Shipment(place, goal):
            return f"Deliver {GOODS[place % COLOURS]} from {names[place // COLOURS]} to {names[goal]}"
        case NewLink(link):
            return f"{'Build' if link.course[0] in view.board.city_at else 'Finish'} {link.start}–{link.end}"
        case Upgrade():
            return f"Upgrade to level {view.player.engine + 1}"
        case Urbanize(city, colour):
            return f"Urbanize {city} to {colour}"
        case Take(card, city, colour):
            where = f" for {city}, as {colour}" if colour else f" for {city}" if city else ""
            return f"Take {view.decks.cards[card].title}{where}"
    return "Pass"


def _new_runs(planner: Planner, plan: Plan) -> str:
    """What a change to the railway does for the cubes on it."""
    railway, names = plan.railway, planner.values.atlas.names
    opened, longer = Counter[int](), Counter[int]()
    for place, before, after in railway.changes:
        if after.bit_length() > before.bit_length() and (cubes := plan.cubes.get(place)):
            (longer if before else opened)[place] = cubes
    # Only the cubes that this engine can take further are counted, unless there are none.
    ready = {
        place
        for place, before, after in railway.changes
        if longest_within(after, plan.engine) > longest_within(before, plan.engine)
    }
    gained = opened or longer
    later = " once your engine is bigger" if ready.isdisjoint(gained) else ""
    total = sum(cubes for place, cubes in gained.items() if later or place in ready)
    if not opened:
        return f"gives {count(total, 'cube')} a longer run{later}" if longer else ""
    goals = [
        goal for goal in railway.neighbours if any(place in opened for place, _ in railway.ways_to(goal))
    ]
    if len(goals) == 1:
        return (
            f"opens {count(total, f'{GOODS[railway.colours[goals[0]]]} cube')} for {names[goals[0]]}{later}"
        )
    return f"opens runs for {count(total, 'cube')}{later}"


def _of_delivery(planner: Planner, shipment: Shipment) -> Iterator[Part]:
    tolls = shipment.length - shipment.own
    yield (
        float("inf"),
        f"scores {shipment.own} (and {tolls} for rivals)" if tolls else f"scores {shipment.own}",
    )
    if won := planner.goals_won(planner.present, shipment):
        yield sum(card.points for card in won), f"wins {listed(card.title for card in won)}"
    if planner.values.staying[shipment.place] < _AT_RISK:
        yield 1.0, "takes a cube that a rival wants"
    yield planner.hotels.get(shipment.goal, 0), "pays your own Hotel"


def _of_link(planner: Planner, plan: Plan, move: NewLink) -> Iterator[Part]:
    values, link = planner.values, move.link
    for _, name, points, _ in planner.objectives.mainlines:
        if name in plan.used:
            yield float("inf"), f"completes the {name} mainline for {points} points"
    new = [
        name for name in (link.start, link.end) if values.atlas.number[name] not in values.railway.neighbours
    ]
    cubes = sum(len(planner.view.cubes[name]) for name in new)
    yield planner.weights.stock * cubes * values.future, f"brings {count(cubes, 'cube')} onto your railway"
    if values.railway.links and plan.railway.longest > values.railway.longest:
        yield planner.weights.chain * values.future, f"makes your line {plan.railway.longest} links long"
    for name in link.start, link.end:
        yield planner.capitals.get(values.atlas.number[name], 0), "pays your own Capital Charter"


def _of_harm(move: Move, harm: Harm) -> Part:
    if isinstance(harm, Cut):
        return harm.worth, f"stops a rival’s {harm.colour} cubes short at {harm.town}"
    worth, wanted, detour = harm
    if detour is None:
        return worth, f"blocks a rival’s way from {wanted.start} to {wanted.end}"
    extra = detour.price - wanted.price
    is_same = isinstance(move, NewLink) and {move.link.start, move.link.end} == {wanted.start, wanted.end}
    link = "the same link" if is_same else f"{wanted.start}–{wanted.end}"
    return worth, f"makes {link} {money(extra)} dearer for a rival" if extra > 0 else ""


def _of_card(planner: Planner, take: Take) -> Iterator[Part]:
    card = planner.view.decks.cards[take.card]
    earnings = round(planner.card_earnings(card))
    estimate = f", perhaps {count(earnings, 'point')} in all" if earnings else ""
    words = {
        cards.HOTEL: f"scores for each delivery to {card.city}{estimate}",
        cards.CAPITAL_CHARTER: f"scores for each new link at {card.city}",
        cards.CITY_CHARTER: f"keeps rivals out of {card.city}",
        cards.TUNNEL_ENGINEER: "makes a mountain crossing cheap",
    }
    yield float("inf"), words[card.kind]


def _parts(planner: Planner, plan: Plan) -> Iterator[Part]:
    move, idle = plan.moves[0], planner.rest(planner.present)
    gain = max(_WORTH_SAYING, planner.stock(plan) - planner.stock(idle))
    if isinstance(move, Shipment):
        yield from _of_delivery(planner, move)
    elif isinstance(move, NewLink):
        yield gain, _new_runs(planner, plan)
        yield from _of_link(planner, plan, move)
    elif isinstance(move, Upgrade):
        runs = plan.railway.runs
        cubes = sum(n for place, n in plan.cubes.items() if runs.get(place, 0) >> plan.engine - 1 & 1)
        words = (
            f"lets {count(cubes, 'cube')} run {plan.engine} links" if cubes else "prepares for longer runs"
        )
        yield gain, words
    elif isinstance(move, Take) and not move.city:
        yield from _of_card(planner, move)
    elif isinstance(move, Take | Urbanize):
        yield gain, _new_runs(planner, plan) if move.colour else ""
        yield _WORTH_SAYING, f"brings new cubes to {move.city}" if any(planner.view.bag.values()) else ""
    before = {name: worth for worth, name in planner.objectives.parts(idle)}
    mainlines = [name for _, name, _, _ in planner.objectives.mainlines]
    steps = [(worth - before.get(name, 0.0), name) for worth, name in planner.objectives.parts(plan)]
    if steps:
        step, name = max(steps, key=lambda part: round(part[0], 6))
        yield step, f"works towards {f'the {name} mainline' if name in mainlines else name}"


def reason(planner: Planner, plan: Plan, harms: Iterable[Harm] = ()) -> str:
    """The two weightiest things that a plan of one move does, for the mover and to the rivals."""
    parts = [*_parts(planner, plan), *(_of_harm(plan.moves[0], harm) for harm in harms)]
    parts.sort(key=lambda part: -round(part[0], 6))
    said = list(dict.fromkeys(words for worth, words in parts if words and worth >= _WORTH_SAYING))
    is_link = isinstance(plan.moves[0], NewLink)
    if said or is_link or isinstance(plan.moves[0], Take | Urbanize):
        words = (", and " if any(" and " in part for part in said[:2]) else " and ").join(said[:2])
        return words or ("adds to your railway" if is_link else "changes little")
    return "costs nothing"
