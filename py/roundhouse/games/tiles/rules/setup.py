"""Setting up, and picking the starting tiles."""

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event, Heading
from roundhouse.core.options import Options
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules.board import NO_BOARD
from roundhouse.games.tiles.rules.edition import Edition
from roundhouse.games.tiles.rules.events import ChallengeSet, ObjectivesDrawn, Outcome, Started
from roundhouse.games.tiles.rules.options import CORE, COUNTRYSIDE, MIXED, NONE, TOGETHER, check
from roundhouse.games.tiles.rules.rounds import dealt, round_opens
from roundhouse.games.tiles.rules.state import Column, Player, State
from roundhouse.games.tiles.rules.supply import Supply, shuffled
from roundhouse.games.tiles.rules.tiles import ANIMALS, Design, Tile, face
from roundhouse.games.tiles.rules.tileset import CORE_OBJECTIVES, COUNTRYSIDE_OBJECTIVES

ORIGIN = (0, 0)


def _drawn_objectives(options: Options, chance: Chance) -> list[str]:
    """In the order that they come into play: a game takes the first few."""
    wanted = options["objectives"]
    if wanted == NONE or options["challenge"] != NONE:
        return []
    core, country = chance.shuffled(CORE_OBJECTIVES), chance.shuffled(COUNTRYSIDE_OBJECTIVES)
    if wanted == CORE or not options["countryside"]:
        return core
    if wanted == COUNTRYSIDE:
        return country
    certain = [country.pop(), core.pop()] if wanted == MIXED else [country.pop()]
    return certain + chance.shuffled(core + country)


def _all_different(bag: tuple[Tile, ...], wanted: int) -> tuple[Tile, ...]:
    first_of_each: dict[Design, Tile] = {}
    for tile in bag:
        first_of_each.setdefault(tile.design, tile)
    return tuple(first_of_each.values())[:wanted]


def set_up(edition: Edition, players: int, options: Options, chance: Chance) -> Outcome:
    check(players, options)
    countryside, tiles = bool(options["countryside"]), edition.tiles
    stack, animals = (tiles.countryside, ANIMALS * edition.animals_of_a_kind) if countryside else ((), ())
    supply = shuffled(Supply(tiles.core, stack, animals, edition.tokens, ()), chance, edition.rounds)
    order = tuple(chance.shuffled(range(players)))
    drawn = _drawn_objectives(options, chance)[: edition.objectives_a_game]
    objectives = tuple(tiles.objectives[key] for key in drawn)
    starts = _all_different(supply.bag, players)
    state = State(
        edition=edition,
        players=(Player(edition.starting_stars, objectives),) * players,
        order=order,
        waiting=order[::-1],
        columns=tuple(Column(size, mix if countryside else 0) for size, mix in edition.columns[players]),
        supply=supply._replace(bag=tuple(tile for tile in supply.bag if tile not in starts)),
        countryside=countryside,
        objectives=objectives,
        challenge="" if options["challenge"] == NONE else str(options["challenge"]),
        starts=starts,
        together=options["order"] == TOGETHER and players > 1,
    )
    events: list[Event] = [Heading(text.SET_UP)]
    if objectives:
        events.append(ObjectivesDrawn(objectives))
    if challenge := state.solo_challenge:
        events.append(ChallengeSet(challenge))
    state = dealt(state)
    if players == 1:
        state, begun = pick_start(state, starts[0].name)
        events += begun
    return state, events


def pick_start(state: State, name: str) -> Outcome:
    """The last tile on offer goes to the last player without their being asked."""
    tile = next((tile for tile in state.starts if tile.name == name), None)
    if tile is None:
        raise IllegalAction(text.not_a_start(name, state.starts))
    seat = state.waiting[0]
    state = state._replace(
        players=state.with_mover(state.mover._replace(board=NO_BOARD.with_tile(ORIGIN, face(tile)))),
        starts=tuple(other for other in state.starts if other is not tile),
        waiting=state.waiting[1:] or state.order,
    )
    events: list[Event] = [Started(seat, tile, ORIGIN)]
    if len(state.starts) == 1:
        state, last = pick_start(state, state.starts[0].name)
        return state, events + last
    return state, events if state.starts else events + round_opens(state)
