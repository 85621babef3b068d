"""The guided first game, and the board in words. A turn is confirmed whole, so a lesson lasts a round."""

from collections.abc import Iterable, Iterator, Sequence

from roundhouse.core.events import Event
from roundhouse.core.guide import LEARNER, FirstGame, Lesson, Played
from roundhouse.core.seats import Seat
from roundhouse.core.words import count, listed, signed
from roundhouse.games.tiles.help.typed import moves, understood
from roundhouse.games.tiles.rules.actions import Action, Done, Take
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.events import Laid, Placed, Took
from roundhouse.games.tiles.rules.grid import Cell, cell_text
from roundhouse.games.tiles.rules.options import NONE
from roundhouse.games.tiles.rules.regions import pastures
from roundhouse.games.tiles.rules.scoring import Tally, tally
from roundhouse.games.tiles.rules.state import Player, State
from roundhouse.games.tiles.rules.tiles import ANY, EMPTY, FIGURES, SPOTS, spot_for
from roundhouse.games.tiles.rules.tokens import pawns_in
from roundhouse.games.tiles.text import (
    animals_counted,
    named,
    objective_title,
    pawn_name,
    side_name,
    spot_name,
)

__all__ = ["FIRST_GAME", "describe", "lesson", "moves", "understood", "was_told"]

FIRST_GAME = FirstGame((Seat("Brunel", "easy"),), seed=20, options={"objectives": NONE})


def _lessons(view: State) -> tuple[str, ...]:
    """Each is short enough to leave a small phone room for the columns."""
    edition, pawns = view.edition, pawns_in(view, view.round)
    free_choice = " A “?” pawn is any kind." if ANY in pawns else ""
    return (
        f"You build a landscape of your own in {edition.rounds} rounds. Pick a tile to start from.",
        "Take a column. For each tile, tap a lit place and press Next. Then put the animal in a red Barn.",
        f"{listed(map(pawn_name, pawns)).capitalize()} needs its pinpoint. It scores 1, plus 1 for each one "
        f"connected, up to {edition.most_for_a_figure}.",
        f"Animals score that way in a Pasture: grass uncut by route, Fence or Town.{free_choice}",
        f"At the end your largest full rectangle scores 1 a tile, and {edition.city_towns} joined Towns "
        f"score {edition.city_points}.",
        f"Each open route end beyond {edition.free_open_ends} costs 1. A Star is 1 point, or changes a pawn.",
        "A lower column picks earlier next round. Goals shows your score. The lamp gives a hint.",
    )


def _before(player: Player, events: Iterable[Event]) -> Player:
    """A player as they were before these things happened to them."""
    tiles, figures, points, stars = (
        dict(player.board.tiles),
        dict(player.board.figures),
        [*player.points],
        player.stars,
    )
    for event in events:
        if isinstance(event, Took):
            stars -= event.column.stars
        elif isinstance(event, Laid):
            del tiles[event.cell]
        elif isinstance(event, Placed):
            del figures[event.cell, spot_for(event.figure)]
            points[FIGURES.index(event.figure)] -= event.points
            stars += bool(event.instead_of)
    return player._replace(stars=stars, board=Board(tiles, figures), points=tuple(points))


def _what_it_did(view: State, played: Sequence[Played]) -> str:
    """All that the last turn added to the score, as its prompt said. The news says what found no room."""
    if not played or played[-1].action != Done():
        return ""
    start = max((i for i, move in enumerate(played) if isinstance(move.action, Take)), default=0)
    now = view.players[LEARNER]
    before = _before(now, (event for move in played[start:] for event in move.events))
    return f"Last turn made {signed(tally(now, view.edition).total - tally(before, view.edition).total)}."


def lesson(view: State, played: Sequence[Played]) -> Lesson | None:
    lessons = _lessons(view)
    number = 1 if view.starts else view.round + 1
    if number > len(lessons) or (number == len(lessons) and view.hand):
        return None
    return Lesson(number, len(lessons), _what_it_did(view, played), lessons[number - 1])


def was_told(view: State, played: Sequence[Played], action: Action) -> bool:
    """No lesson names a column or a place."""
    return False


def _tile(board: Board, cell: Cell) -> str:
    lying = board.tiles[cell]
    sides = listed(f"{route} {side_name(side)}" for side, route in enumerate(lying.sides) if route != EMPTY)
    figures = listed(
        f"a {figure} on its {spot_name(spot)}"
        for spot in SPOTS
        if (figure := board.figures.get((cell, spot)))
    )
    return f"At {cell_text(cell)}: {'; '.join(filter(None, (named(lying.tile), sides, figures)))}."


def _landscape(name: str, now: Tally) -> Iterator[str]:
    player, board = now.player, now.player.board
    cities, shape = (
        count(len(now.cities), "City", "Cities"),
        f"{now.rectangle.width} by {now.rectangle.height}",
    )
    yield (
        f"{name} has {count(now.total, 'point')}, {count(player.stars, 'Star')}, {cities}, "
        f"{count(now.open_ends, 'open end')} and a rectangle of {shape}."
    )
    yield from (f"{objective_title(key)}: {each.text}." for key, each in now.objectives.items())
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
        if round_ <= view.edition.rounds:
            pawns = listed(map(pawn_name, pawns_in(view, round_)))
            yield f"{when} round gives {pawns or 'no pawn'}."
    for number, column in enumerate(view.columns, 1):
        if column.taken_by is None:
            tiles = [f"tile {tile.name}, {named(tile)}" for tile in column.tiles]
            haul = [*tiles, count(column.stars, "Star"), *animals_counted(column.animals)]
            yield f"Column {number}: {'; '.join(haul)}."
        else:
            yield f"Column {number} was taken by {seats[column.taken_by].name}."
    for seat, hand in view.unplaced.items():
        held = [f"tile {tile.name}, {named(tile)}" for tile in hand.tiles]
        held += [*map(pawn_name, hand.pawns), *animals_counted(hand.animals)]
        yield f"{seats[seat].name} has still to place: {'; '.join(held) or 'nothing'}."


def describe(view: State, seats: Sequence[Seat]) -> Sequence[str]:
    words = list(_on_offer(view, seats)) if view.waiting else []
    words.append("A place is two numbers: the first grows to the east, and the second to the south.")
    for seat, player in zip(seats, view.players, strict=True):
        words += _landscape(seat.name, tally(player, view.edition))
    return words
