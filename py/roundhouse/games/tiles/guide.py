"""The guided first game, and the board in words. A turn is confirmed whole, so a lesson lasts a round."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from roundhouse.core.guide import FirstGame, Lesson, Played
from roundhouse.core.seats import Seat
from roundhouse.core.words import count, listed
from roundhouse.games.tiles import meanings
from roundhouse.games.tiles.actions import Done, Put, Take
from roundhouse.games.tiles.board import Board
from roundhouse.games.tiles.compass import SIDE_NAMES, Cell, cell_text
from roundhouse.games.tiles.objectives import OBJECTIVES
from roundhouse.games.tiles.options import NONE
from roundhouse.games.tiles.regions import CITY_TOWNS, pastures
from roundhouse.games.tiles.rounds import pawn_name
from roundhouse.games.tiles.scoring import CITY_POINTS, FREE_OPEN_ENDS, MOST_FOR_A_FIGURE, tally
from roundhouse.games.tiles.state import ANY, ROUNDS, Player, State
from roundhouse.games.tiles.tiles import EMPTY, SPOTS, spot_name
from roundhouse.games.tiles.tokens import active_tokens
from roundhouse.games.tiles.turn import animals_counted, named

FIRST_GAME = FirstGame((Seat("Brunel", "easy"),), seed=20, options={"objectives": NONE})
SCORE_LINES = meanings.SCORE_LINES


def _lessons(view: State) -> tuple[str, ...]:
    """Each is short enough to leave a small phone room for the columns."""
    pawns = [token.pawn for token in active_tokens(view, view.round)]
    return (
        f"You build a landscape of your own in {ROUNDS} rounds. Pick a tile to start from.",
        "Take a column. For each tile, tap a lit place and press Next. Then put the animal in a red Barn.",
        f"Put {listed(map(pawn_name, pawns))} on its pinpoint. It scores 1, plus 1 for each one connected, "
        f"up to {MOST_FOR_A_FIGURE}.",
        "Animals score that way in a Pasture: grass uncut by route, Fence or Town."
        + " A “?” pawn is any kind." * (ANY in pawns),
        f"At the end your largest full rectangle scores 1 a tile, and {CITY_TOWNS} joined Towns score "
        f"{CITY_POINTS}.",
        f"Each open route end beyond {FREE_OPEN_ENDS} costs 1. A Star is 1 point, or changes a pawn.",
        "A lower column picks earlier next round. Goals shows your score. The lamp gives a hint.",
    )


def _what_it_did(played: Sequence[Played]) -> str:
    """The last turn, once it is over. The news over the board says what found no room."""
    if not played or played[-1].action != Done():
        return ""
    turn = takewhile(lambda move: not isinstance(move.action, Take), reversed(played))
    points = sum(move.events[0].data[-1] for move in turn if isinstance(move.action, Put))
    return f"Last turn scored {points}."


def lesson(view: State, played: Sequence[Played]) -> Lesson:
    lessons = _lessons(view)
    number = 1 if view.starts else min(view.round + 1, len(lessons))
    return Lesson(number, len(lessons), _what_it_did(played), lessons[number - 1])


def _tile(board: Board, cell: Cell) -> str:
    lying = board.tiles[cell]
    sides = listed(
        f"{side} {name}" for side, name in zip(lying.sides, SIDE_NAMES, strict=True) if side != EMPTY
    )
    figures = listed(
        f"a {figure} on its {spot_name(spot)}"
        for spot in SPOTS
        if (figure := board.figures.get((cell, spot)))
    )
    return f"At {cell_text(cell)}: {'; '.join(filter(None, (named(lying.tile), sides, figures)))}."


def _landscape(name: str, player: Player) -> Iterator[str]:
    board, now = player.board, tally(player)
    cities, shape = count(now.cities, "City", "Cities"), f"{now.rectangle.width} by {now.rectangle.height}"
    yield (
        f"{name} has {count(now.total, 'point')}, {count(player.stars, 'Star')}, {cities}, "
        f"{count(now.open_ends, 'open end')} and a rectangle of {shape}."
    )
    yield from (f"{OBJECTIVES[key].title}: {each.text}." for key, each in now.objectives.items())
    yield from (_tile(board, cell) for cell in sorted(board.tiles, key=lambda cell: cell[::-1]))
    for pasture in pastures(board):
        if barns := pasture.spots:
            herds = listed(animals_counted(pasture.figures)) or "no animal"
            yield (
                f"A Pasture of {count(len(pasture.cells), 'tile')} has {count(len(barns), 'Barn')}, at "
                f"{listed(map(cell_text, barns))}, with {herds}."
            )


def _on_offer(view: State, seats: Sequence[Seat]) -> Iterator[str]:
    yield from (f"Tile {tile.name}, {named(tile)}, is a starting tile." for tile in view.starts)
    for when, round_ in (("This", view.round), ("The next", view.round + 1)):
        if round_ <= ROUNDS:
            pawns = listed(pawn_name(token.pawn) for token in active_tokens(view, round_))
            yield f"{when} round gives {pawns or 'no pawn'}."
    for number, column in enumerate(view.columns, 1):
        if column.taken_by is None:
            tiles = [f"tile {tile.name}, {named(tile)}" for tile in column.tiles]
            haul = [*tiles, count(column.stars, "Star"), *animals_counted(column.animals)]
            yield f"Column {number}: {'; '.join(haul)}."
        else:
            yield f"Column {number} was taken by {seats[column.taken_by].name}."
    if hand := view.hand:
        held = [f"tile {tile.name}, {named(tile)}" for tile in hand.tiles]
        held += [*map(pawn_name, hand.pawns), *animals_counted(hand.animals)]
        yield f"{seats[view.waiting[0]].name} has still to place: {'; '.join(held) or 'nothing'}."


def describe(view: State, seats: Sequence[Seat]) -> Sequence[str]:
    words = list(_on_offer(view, seats)) if view.waiting else []
    words.append("A place is two numbers: the first grows to the east, and the second to the south.")
    for seat, player in zip(seats, view.players, strict=True):
        words += _landscape(seat.name, player)
    return words
