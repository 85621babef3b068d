"""Setting up, and picking the starting tiles."""

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import Event
from roundhouse.core.options import Options
from roundhouse.core.words import listed
from roundhouse.games.tiles.board import NO_BOARD
from roundhouse.games.tiles.challenges import CHALLENGES
from roundhouse.games.tiles.objectives import OBJECTIVES
from roundhouse.games.tiles.options import CORE, COUNTRYSIDE, MIXED, NONE, check
from roundhouse.games.tiles.rounds import round_opens
from roundhouse.games.tiles.state import Column, Player, State, Supply
from roundhouse.games.tiles.supply import dealt, shuffled
from roundhouse.games.tiles.tiles import ANIMALS, Design, Tile, face
from roundhouse.games.tiles.tileset import TileSet
from roundhouse.games.tiles.tokens import TOKENS
from roundhouse.games.tiles.turn import named

STARTING_STARS = 1
ANIMALS_OF_A_KIND = 13
OBJECTIVES_A_GAME = 3
ORIGIN = (0, 0)
# By number of players: each column's tiles, and how many of them are Countryside tiles.
COLUMNS = {
    1: ((2, 0), (2, 1), (3, 2)),
    2: ((2, 1), (3, 1), (3, 2), (4, 1)),
    3: ((2, 1), (3, 1), (3, 2), (4, 1)),
    4: ((2, 1), (2, 1), (3, 1), (3, 2), (4, 1)),
}


def _drawn_objectives(options: Options, chance: Chance) -> list[str]:
    wanted = options["objectives"]
    if wanted == NONE or options["challenge"] != NONE:
        return []
    core = chance.shuffled(key for key, each in OBJECTIVES.items() if not each.countryside)
    country = chance.shuffled(key for key, each in OBJECTIVES.items() if each.countryside)
    if wanted == CORE or not options["countryside"]:
        return core[:OBJECTIVES_A_GAME]
    if wanted == COUNTRYSIDE:
        return country
    certain = [country.pop(), core.pop()] if wanted == MIXED else [country.pop()]
    return (certain + chance.shuffled(core + country))[:OBJECTIVES_A_GAME]


def _all_different(bag: tuple[Tile, ...], wanted: int) -> tuple[Tile, ...]:
    first_of_each: dict[Design, Tile] = {}
    for tile in bag:
        first_of_each.setdefault(tile.design, tile)
    return tuple(first_of_each.values())[:wanted]


def set_up(tiles: TileSet, players: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    check(players, options)
    countryside = bool(options["countryside"])
    stack, animals = (tiles.countryside, ANIMALS * ANIMALS_OF_A_KIND) if countryside else ((), ())
    supply = shuffled(Supply(tiles.core, stack, animals, TOKENS, ()), chance)
    order = tuple(chance.shuffled(range(players)))
    objectives = tuple(tiles.objectives[key] for key in _drawn_objectives(options, chance))
    starts = _all_different(supply.bag, players)
    state = State(
        players=(Player(STARTING_STARS, objectives),) * players,
        order=order,
        waiting=order[::-1],
        columns=tuple(Column(size, mix if countryside else 0) for size, mix in COLUMNS[players]),
        supply=supply._replace(bag=tuple(tile for tile in supply.bag if tile not in starts)),
        countryside=countryside,
        objectives=objectives,
        challenge="" if options["challenge"] == NONE else str(options["challenge"]),
        starts=starts,
    )
    events = [Event("heading", None, "Set-up")]
    if objectives:
        titles = listed(OBJECTIVES[tile.objective].title for tile in objectives)
        events.append(Event("objectives", None, f"The Objectives are {titles}."))
    if challenge := CHALLENGES.get(state.challenge):
        events.append(Event("challenge", None, f"The Challenge is {challenge.title}. {challenge.mission}"))
    state = dealt(state)
    if players == 1:
        state, begun = pick_start(state, starts[0].name)
        events += begun
    return state, events


def pick_start(state: State, name: str) -> tuple[State, list[Event]]:
    """The last tile on offer goes to the last player without their being asked."""
    tile = next((tile for tile in state.starts if tile.name == name), None)
    if tile is None:
        offered = listed((tile.name for tile in state.starts), "or")
        raise IllegalAction(f"The starting tile must be {offered}, not {name}.")
    seat = state.waiting[0]
    state = state._replace(
        players=state.with_mover(state.mover._replace(board=NO_BOARD.with_tile(ORIGIN, face(tile)))),
        starts=tuple(other for other in state.starts if other is not tile),
        waiting=state.waiting[1:] or state.order,
    )
    events = [Event("lay", seat, f"{{{seat}}} starts from {named(tile)}.", ORIGIN)]
    if len(state.starts) == 1:
        state, last = pick_start(state, state.starts[0].name)
        return state, events + last
    return state, events if state.starts else events + round_opens(state)
