"""Small pictures of tiles, figures and columns, to sit among words."""

from collections.abc import Sequence
from functools import cache, lru_cache

from roundhouse.core.drawing import still
from roundhouse.core.geometry import Box
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import player
from roundhouse.core.words import count, listed
from roundhouse.games.tiles.drawing import figures, tile
from roundhouse.games.tiles.drawing.geometry import HALF, SIZE
from roundhouse.games.tiles.rounds import pawn_name
from roundhouse.games.tiles.scoring import MOST_FOR_A_FIGURE
from roundhouse.games.tiles.state import ANY, Column, State
from roundhouse.games.tiles.tiles import ANIMALS, Tile, face
from roundhouse.games.tiles.tokens import active_tokens, objective_round
from roundhouse.games.tiles.turn import animals_counted, named

_STAR_BOX = Box(-12, -12.5, 24, 24)
_FIGURES = {
    "car": "On a car pinpoint it scores 1, plus 1 for each car linked to it by highway.",
    "train": "On a train pinpoint it scores 1, plus 1 for each train linked to it by railway.",
    "traveller": "On a traveller pinpoint it scores 1, plus 1 for each traveller linked to it by any route.",
    ANY: "It can be a car, a train or a traveller.",
} | {kind: f"In a Barn it scores 1, plus 1 for each other {kind} in that Pasture." for kind in ANIMALS}


def figure_tip(kind: str) -> str:
    return _FIGURES[kind] if kind == ANY else f"{_FIGURES[kind][:-1]}, up to {MOST_FOR_A_FIGURE}."


def _thumb(kind: str, box: Box, drawing: Child, label: str, more: str = "") -> Html:
    tip = f"{label[0].upper()}{label[1:]}.{more and ' '}{more}"
    return h(f"svg.{kind}", drawing, viewBox=str(box), role="img", aria_label=label, tip=tip)


@lru_cache(maxsize=256)
def tile_thumb(shown: Tile) -> Html:
    return _thumb("tile", Box(-HALF, -HALF, SIZE, SIZE), tile.whole(face(shown)), named(shown))


@cache
def figure_thumb(kind: str) -> Html:
    drawing = figures.free_choice() if kind == ANY else figures.figure(kind)
    return _thumb("pawn", Box(-19, -18, 38, 35), still(drawing), pawn_name(kind), figure_tip(kind))


@cache
def star_thumb() -> Html:
    return _thumb(
        "star", _STAR_BOX, figures.star(), "a Star", "It is worth 1 point, or can be spent to change a pawn."
    )


def stars(won: int) -> Html:
    label = count(won, "Challenge star")
    medals = (_thumb("star", _STAR_BOX, figures.medal(i < won), label) for i in range(3))
    return h("span.stars", medals, role="img", aria_label=label)


@cache
def flag_thumb() -> Html:
    return _thumb("flag", Box(-9, -13, 20, 26), figures.flag(), "an Objective tile may be laid")


def tokens(view: State, round_: int) -> Html:
    pawns = [figure_thumb(token.pawn) for token in active_tokens(view, round_)]
    return h("span.tokens", pawns or "none", objective_round(view, round_) and flag_thumb())


def _counted(thumb: Html, number: int) -> Child:
    return h("span.counted", thumb, number > 1 and h("b", number)) if number else None


def _column(index: int, column: Column, seats: Sequence[Seat], choosing: bool) -> Html:
    number = h("b.number", index + 1, aria_hidden="true")
    if column.taken_by is not None:
        taker = h("span.taker", player(seats[column.taken_by]))
        return h(
            "div.column.taken", number, taker, tip="Taken. The lowest column taken picks first next round."
        )
    extras = [_counted(figure_thumb(kind), column.animals.count(kind)) for kind in ANIMALS]
    content = join(
        number,
        h("span.tiles", map(tile_thumb, column.tiles), aria_hidden="true"),
        h("span.extras", _counted(star_thumb(), column.stars), extras, aria_hidden="true"),
    )
    haul = [*map(named, column.tiles), count(column.stars, "Star"), *animals_counted(column.animals)]
    label = h("span.unseen", f"Column {index + 1}: {listed(haul)}")
    tip = "Whoever takes this column gets all of its tiles, Stars and animals."
    if not choosing:
        return h("div.column", label, content, tip=tip)
    do = f"column {index}"
    return h("button.column", label, content, type="button", do=do, aria_keyshortcuts=index + 1, tip=tip)


def columns(view: State, seats: Sequence[Seat], choosing: bool = False) -> Html:
    return h("div.columns", (_column(i, column, seats, choosing) for i, column in enumerate(view.columns)))
