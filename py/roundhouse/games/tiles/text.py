"""Railroad Tiles in words: its pieces, events, refusals and scores."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roundhouse.core.words import count, listed

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from roundhouse.games.tiles.rules import events
    from roundhouse.games.tiles.rules.edition import Edition
    from roundhouse.games.tiles.rules.objectives import Progress
    from roundhouse.games.tiles.rules.scoring import Row
    from roundhouse.games.tiles.rules.tiles import Design, Points, Tile

# Pieces

_HERDS = {"cow": "cows", "sheep": "sheep", "pig": "pigs"}
_SIDES = ("north", "east", "south", "west")


def spot_name(spot: str) -> str:
    return "Barn" if spot == "barn" else f"{spot} pinpoint"


def pawn_name(pawn: str) -> str:
    return "a free-choice pawn" if pawn == "any" else f"a {pawn}"


def side_name(side: int) -> str:
    return _SIDES[side]


def animals_counted(animals: Sequence[str]) -> list[str]:
    """ "2 cows", "1 sheep"."""
    return [count(animals.count(kind), kind, herd) for kind, herd in _HERDS.items() if kind in animals]


def _shape(stretch: Points) -> str:
    if len(stretch) == 2:
        return "straight" if stretch[1] - stretch[0] == 8 else "curve"
    return {1: "dead end", 3: "junction", 4: "crossing"}[len(stretch)]


def _described(design: Design) -> str:
    routes = [f"highway {_shape(stretch)}" for stretch in design.highways]
    routes += [f"railway {_shape(stretch)}" for stretch in design.railways]
    shape = "Station" if design.station else "overpass" if design.overpass else listed(routes) or "meadow"
    has = {
        "Town": design.town,
        "Village": design.village,
        "Barn": design.barn is not None,
        "Fence": design.fences,
    }
    extras = [*filter(has.get, has), *map(spot_name, design.pins)]
    return f"{shape} with {listed(f'a {extra}' for extra in extras)}" if extras else shape


def named(tile: Tile) -> str:
    """A tile in words, for the log and for screen readers: "a highway curve with a Town"."""
    if tile.objective:
        return f"the {objective_title(tile.objective)}"
    words = _described(tile.design)
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


# Objectives and Challenges

# What each asks, and what is counted towards it.
_OBJECTIVES = {
    "airport": ("In the same row or column as a tile of a City.", ""),
    "central-station": ("Linked by railway to {need} or more Stations.", "Stations"),
    "city-hall": ("{run} tiles in a row lead away from each of its four sides.", "tiles in line"),
    "gas-station": ("On one unbroken highway path of {need} or more segments.", "segments"),
    "metropolis": ("In a City of {need} or more Towns, counting itself.", "Towns"),
    "stadium": ("{need} or more travellers on the 8 tiles round it.", "travellers"),
    "temple": ("No car or train pinpoint on the 8 tiles round it.", ""),
    "windmill": ("In a Pasture that spans {need} or more tiles.", "tiles"),
    "vineyard": ("In a Pasture that spans {need} or more tiles and has no animals.", "tiles"),
    "hills": ("{need} or more animals on the 8 tiles round it.", "animals"),
}
# Each one's title, its mission, and what is wrong with the animals that break it.
PRAIRIES = "The Great Prairies", "End with every animal in one Pasture.", "in another Pasture"
ORGANIC = "Organic Farming", "Keep every animal off the tiles that share a side with a Town.", "beside a Town"
HERDS = "Isolated Herds", "Never have animals on two tiles that share a side.", "side by side"


def objective_title(key: str) -> str:
    return key.replace("-", " ").title()


def objective_asks(key: str, edition: Edition) -> str:
    return _OBJECTIVES[key][0].format(need=edition.objective_needs[key], run=edition.city_hall_run)


def objective_progress(now: Progress) -> str:
    if now.key == "airport":
        return "in line with a City" if now.met else "no City in line"
    if now.key == "temple":
        return f"{count(now.spoilers, 'pinpoint')} too near" if now.spoilers else "undisturbed"
    if now.spoilers:
        return f"{count(now.spoilers, 'animal')} in its Pasture"
    return f"{min(now.have, now.need)} of {now.need} {_OBJECTIVES[now.key][1]}"


# Events

SET_UP, FINAL_SCORES = "Set-up", "Final scores"


def round_heading(number: int) -> str:
    return f"Round {number}"


def progress(number: int, rounds: int) -> str:
    return f"Round {number} of {rounds}"


def objectives_drawn(event: events.ObjectivesDrawn) -> str:
    return f"The Objectives are {listed(objective_title(tile.objective) for tile in event.tiles)}."


def challenge_set(event: events.ChallengeSet) -> str:
    return f"The Challenge is {event.challenge.title}. {event.challenge.mission}"


def started(event: events.Started) -> str:
    return f"{{{event.seat}}} starts from {named(event.tile)}."


def pawns_given(event: events.PawnsGiven) -> str:
    objective = " An Objective tile may be laid." if event.may_lay_objective else ""
    return f"The Placement tokens give {listed(map(pawn_name, event.pawns))}.{objective}"


def took(event: events.Took) -> str:
    column = event.column
    stars = [count(column.stars, "Star")] if column.stars else []
    haul = listed([count(len(column.tiles), "tile"), *stars, *animals_counted(column.animals)])
    return f"{{{event.seat}}} takes column {event.index + 1}: {haul}."


def laid(event: events.Laid) -> str:
    return f"{{{event.seat}}} lays {named(event.tile)}."


def discarded(event: events.Discarded) -> str:
    why = "" if event.by_choice else ", which fits nowhere"
    return f"{{{event.seat}}} discards {named(event.tile)}{why}."


def placed(event: events.Placed) -> str:
    how = f"spends a Star to change a {event.instead_of} into" if event.instead_of else "places"
    return f"{{{event.seat}}} {how} a {event.figure}, for {count(event.points, 'point')}."


def pawns_lost(event: events.PawnsLost) -> str:
    return f"{{{event.seat}}} has no pinpoint for {listed(map(pawn_name, event.pawns))}."


def animals_returned(event: events.AnimalsReturned) -> str:
    return (
        f"{{{event.seat}}} has no free Barn, and returns {listed(animals_counted(event.animals))} to the bag."
    )


def coin_tossed(event: events.CoinTossed) -> str:
    return f"The coin clears the tiles of column {event.index + 1}."


def scored(event: events.Scored) -> str:
    return f"{{{event.seat}}} scores {count(event.points, 'point')}."


def mission_judged(event: events.MissionJudged) -> str:
    return f"The mission is {'kept' if event.kept else 'failed'}: {count(event.stars, 'star')}."


# Refusals

NOT_A_MOVE = (
    "That is not a move. Moves look like “start 12”, “take 2”, “lay 57 1,-2 flipped turned 90”, "
    "“discard 57”, “put cow 1,-2”, “put car 0,1 for train” and “done”."
)
NO_TILE_IN_CODE = "This code is damaged: it plays a tile when there is none to play."
OBJECTIVES_NEED_COUNTRYSIDE = "Countryside Objectives need the Countryside expansion."
CHALLENGES_NEED_COUNTRYSIDE = "The Challenges need the Countryside expansion."
CHALLENGE_WITH_OBJECTIVES = "A Challenge is played without Objectives."
START_FIRST = "Pick a starting tile first."
TAKE_FIRST = "Take a column first."
ALREADY_TAKEN = "You have taken a column this round: now place what came with it."
MUST_TOUCH = "A tile must touch one that is already placed."
NO_FLAG = "You may lay one Objective tile, and only in a round when a flag comes up."
OBJECTIVE_DISCARDED = "An Objective tile is never discarded: just leave it unplaced."
SECOND_DISCARD = "You may discard only one tile a round, unless it fits nowhere."
BAD_CHANGE = "A Star changes a car, train or traveller into one of the other two."
NO_STAR = "Changing a pawn costs a Star, and you have none."
ANIMALS_LEFT = "You must place your animals while there is a free Barn."
NOT_TOGETHER = "A seat may step in only while everyone is building together."
MOVER_HAS_BEGUN = "Another player has begun placing, and must finish first."


def not_building(seat: int) -> str:
    return f"Seat {seat} has nothing to place this round."


def challenge_not_solo(players: int) -> str:
    return f"A Challenge is for one player, not {players}."


def not_a_start(name: str, offered: Iterable[Tile]) -> str:
    return f"The starting tile must be {listed((tile.name for tile in offered), 'or')}, not {name}."


def no_such_column(columns: int) -> str:
    return f"The columns are numbered 1 to {columns}."


def column_gone(index: int) -> str:
    return f"Column {index + 1} has been taken this round."


def not_in_hand(thing: str, to: str = "place") -> str:
    return f"You have no {thing} to {to}."


def cell_full(cell: str) -> str:
    return f"There is already a tile at {cell}."


def mismatch(side: int, own: str, other: str) -> str:
    return f"Touching sides must match: its {side_name(side)} side is {own}, and the one it meets is {other}."


def no_spot(spot: str, cell: str) -> str:
    return f"There is no {spot_name(spot)} at {cell}."


def spot_full(spot: str, figure: str) -> str:
    return f"That {spot_name(spot)} already has a {figure}."


def tiles_left(number: int) -> str:
    return f"You have {count(number, 'tile')} still to lay or discard."


def pawn_left(pawn: str) -> str:
    return f"You must place {pawn_name(pawn)}: there is a free pinpoint for it."


# Scores

TOTAL_TIP = "The highest score wins. A tie goes to fewer open ends."
TIE_BREAK = "The tie goes to the landscape with fewer open ends."
_EACH = "Each scored when it was placed: 1, plus 1 for each of its kind"
_PAWN_TIP = _EACH + " connected to it, up to {0.most_for_a_figure}."
# Each row's label and tip, and what it scores in brief.
_ROWS: dict[Row, tuple[str, str, str]] = {
    "cars": ("Cars", _PAWN_TIP, ""),
    "trains": ("Trains", _PAWN_TIP, ""),
    "travellers": ("Travellers", _PAWN_TIP, ""),
    "animals": ("Animals", _EACH + " in its Pasture, up to {0.most_for_a_figure}.", ""),
    "cities": (
        "Cities",
        "Groups of {0.city_towns} or more Towns or Villages, side to side. Each scores {0.city_points}.",
        "{0.city_points} for each group of {0.city_towns} or more Towns",
    ),
    "rectangle": (
        "Largest rectangle",
        "The largest rectangle of tiles with no gap. It scores 1 a tile.",
        "1 a tile, with no gaps",
    ),
    "objectives": (
        "Objectives",
        "Each Objective tile whose condition holds at the end scores {0.objective_points}.",
        "{0.objective_points} each",
    ),
    "stars": ("Stars", "Each Star is worth 1 point, or can be spent to change a pawn.", "1 for each token"),
    "open_ends": (
        "Open ends",
        "Highway and railway ends with no tile against them. Each beyond {0.free_open_ends} costs 1.",
        "−1 for each beyond {0.free_open_ends}",
    ),
}


def row_label(row: Row) -> str:
    return _ROWS[row][0]


def row_tip(row: Row, edition: Edition) -> str:
    return _ROWS[row][1].format(edition)


def row_rate(row: Row, edition: Edition) -> str:
    return _ROWS[row][2].format(edition)


def row_notes(cities: int, shape: tuple[int, int], met: Iterable[str], open_ends: int) -> dict[Row, str]:
    return {
        "cities": count(cities, "City", "Cities") if cities else "",
        "rectangle": "{} × {}".format(*shape),
        "objectives": ", ".join(map(objective_title, met)),
        "open_ends": f"{open_ends} open",
    }


def figures(edition: Edition) -> dict[str, str]:
    """The words for each number that the rules page marks."""
    numbers = {
        "rounds": edition.rounds,
        "starting-stars": edition.starting_stars,
        "animals": edition.animals_of_a_kind,
        "objectives": edition.objectives_a_game,
        "most-for-a-figure": edition.most_for_a_figure,
        "city-towns": edition.city_towns,
        "city-points": edition.city_points,
        "objective-points": edition.objective_points,
        "free-open-ends": edition.free_open_ends,
        **{key: need for key, need in edition.objective_needs.items() if _OBJECTIVES[key][1]},
        "city-hall": edition.city_hall_run,
    }
    for key, challenge in edition.challenges.items():
        numbers |= {f"{key}-{stars}": score for stars, score in enumerate(challenge.thresholds, 1)}
    words = {key: str(number) for key, number in numbers.items()}
    for players, columns in edition.columns.items():
        words[f"tiles-{players}"] = ", ".join(str(size) for size, _ in columns)
        words[f"countryside-{players}"] = ", ".join(str(mix) for _, mix in columns)
    return words
