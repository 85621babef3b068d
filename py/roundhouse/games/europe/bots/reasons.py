"""A move in a player's words, and what the evaluation saw in it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from roundhouse.core.words import count, listed, money
from roundhouse.games.europe import cards, hexes
from roundhouse.games.europe.actions import Take, Upgrade, Urbanize
from roundhouse.games.europe.board import GOODS
from roundhouse.games.europe.bots.blocking import Cut, Harm
from roundhouse.games.europe.bots.outlook import WHOLE_CUBE
from roundhouse.games.europe.bots.plans import Move, Plan, Shipment, Work
from roundhouse.games.europe.bots.railway import COLOURS, longest_within
from roundhouse.games.europe.bots.thinker import Thinker

Part = tuple[float, str]
"""A worth, and the words for it."""

_WORTH_SAYING = 0.3
_AT_RISK = 0.75 * WHOLE_CUBE


def label(thinker: Thinker, move: Move) -> str:
    view, names = thinker.view, thinker.outlook.atlas.names
    match move:
        case Shipment(place, goal):
            return f"Deliver {GOODS[place % COLOURS]} from {names[place // COLOURS]} to {names[goal]}"
        case Work(link):
            return f"{'Build' if link.course[0] in view.board.city_at else 'Finish'} {link.start}–{link.end}"
        case Upgrade():
            return f"Upgrade to level {view.player.engine + 1}"
        case Urbanize(city, colour):
            return f"Urbanize {city} to {colour}"
        case Take(card, city, colour):
            where = f" for {city}" * bool(city) + f", as {colour}" * bool(colour)
            return f"Take {view.decks.cards[card].title}{where}"
    return "Pass"


def _new_runs(thinker: Thinker, plan: Plan) -> str:
    """What a change to the railway does for the cubes on it."""
    railway, names = plan.railway, thinker.outlook.atlas.names
    opened, longer = Counter[int](), 0
    for place, before, after in railway.changes:
        if not before:
            opened[place] += plan.cubes.get(place, 0)
        elif after.bit_length() > before.bit_length():
            longer += plan.cubes.get(place, 0)
    if not (opened := +opened):
        return f"gives {count(longer, 'cube')} a longer run" if longer else ""
    goals = [
        goal for goal in railway.neighbours if any(place in opened for place, _ in railway.ways_to(goal))
    ]
    if len(goals) == 1:
        cubes = count(opened.total(), f"{GOODS[railway.colours[goals[0]]]} cube")
        words = f"opens {cubes} for {names[goals[0]]}"
    else:
        words = f"opens runs for {count(opened.total(), 'cube')}"
    ready = any(longest_within(railway.runs[place], plan.engine) for place in opened)
    return words if ready else f"{words} once your engine is bigger"


def _of_delivery(thinker: Thinker, shipment: Shipment) -> Iterator[Part]:
    tolls = shipment.length - shipment.own
    yield float("inf"), f"scores {shipment.own}" + f" (and {tolls} for rivals)" * bool(tolls)
    if won := thinker.goals_won(thinker.present, shipment):
        yield sum(card.points for card in won), f"wins {listed(card.title for card in won)}"
    if thinker.outlook.staying[shipment.place] < _AT_RISK:
        yield 1.0, "takes a cube that a rival wants"
    yield thinker.hotels.get(shipment.goal, 0), "pays your Hotel"


def _of_link(thinker: Thinker, plan: Plan, work: Work) -> Iterator[Part]:
    outlook, link = thinker.outlook, work.link
    for _, name, points, _ in thinker.ambitions.mainlines:
        if name in plan.used:
            yield float("inf"), f"completes the {name} mainline for {points} points"
    new = [
        name
        for name in (link.start, link.end)
        if outlook.atlas.number[name] not in outlook.railway.neighbours
    ]
    cubes = sum(len(thinker.view.cubes[name]) for name in new)
    yield thinker.weights.stock * cubes * outlook.future, f"brings {count(cubes, 'cube')} onto your railway"
    if outlook.railway.links and plan.railway.longest > outlook.railway.longest:
        yield thinker.weights.chain * outlook.future, f"makes your line {plan.railway.longest} links long"
    for name in link.start, link.end:
        yield thinker.capitals.get(outlook.atlas.number[name], 0), "pays your Capital Charter"


def _of_harm(harm: Harm) -> Part:
    if isinstance(harm, Cut):
        return harm.worth, f"stops a rival’s {harm.colour} cubes short at {harm.town}"
    worth, wanted, detour = harm
    if detour is None:
        return worth, f"blocks a rival’s way from {wanted.start} to {wanted.end}"
    extra = detour.price - wanted.price
    return worth, f"makes {wanted.start}–{wanted.end} {money(extra)} dearer for a rival" * (extra > 0)


def _of_card(thinker: Thinker, take: Take) -> Iterator[Part]:
    card = thinker.view.decks.cards[take.card]
    earnings, links = thinker.card_earnings(card), len(thinker.view.lines.get(card.city, ()))
    words = {
        cards.HOTEL: f"should earn about {count(max(1, round(earnings)), 'point')} from deliveries there",
        cards.CAPITAL_CHARTER: f"pays for each new link, with {count(len(hexes.SIDES) - links, 'side')} open",
        cards.CITY_CHARTER: f"keeps rivals out of {card.city}",
        cards.TUNNEL_ENGINEER: "makes a mountain crossing cheap",
    }
    yield float("inf"), words[card.kind]


def _parts(thinker: Thinker, plan: Plan) -> Iterator[Part]:
    move, idle = plan.moves[0], thinker.rest(thinker.present)
    gain = max(_WORTH_SAYING, thinker.stock(plan) - thinker.stock(idle))
    if isinstance(move, Shipment):
        yield from _of_delivery(thinker, move)
    elif isinstance(move, Work):
        yield gain, _new_runs(thinker, plan)
        yield from _of_link(thinker, plan, move)
    elif isinstance(move, Upgrade):
        runs = plan.railway.runs
        cubes = sum(n for place, n in plan.cubes.items() if runs.get(place, 0) >> plan.engine - 1 & 1)
        words = (
            f"lets {count(cubes, 'cube')} run {plan.engine} links" if cubes else "prepares for longer runs"
        )
        yield gain, words
    elif isinstance(move, Take) and not move.city:
        yield from _of_card(thinker, move)
    elif isinstance(move, Take | Urbanize):
        yield gain, _new_runs(thinker, plan) if move.colour else ""
        yield _WORTH_SAYING, f"brings new cubes to {move.city}" * any(thinker.view.bag.values())
    before = {name: worth for worth, name in thinker.ambitions.parts(idle)}
    mainlines = [name for _, name, _, _ in thinker.ambitions.mainlines]
    steps = [(worth - before.get(name, 0.0), name) for worth, name in thinker.ambitions.parts(plan)]
    if steps:
        step, name = max(steps, key=lambda part: round(part[0], 6))
        yield step, f"works towards {f'the {name} mainline' if name in mainlines else name}"


def reason(thinker: Thinker, plan: Plan, harms: Iterable[Harm] = ()) -> str:
    """The two weightiest things that a plan of one move does, for the mover and to the rivals."""
    parts = sorted([*_parts(thinker, plan), *map(_of_harm, harms)], key=lambda part: -round(part[0], 6))
    said = list(dict.fromkeys(words for worth, words in parts if words and worth >= _WORTH_SAYING))
    if said or isinstance(plan.moves[0], Work | Take | Urbanize):
        words = (", and " if any(" and " in part for part in said[:2]) else " and ").join(said[:2])
        return words or "does the least harm"
    return "costs nothing"
