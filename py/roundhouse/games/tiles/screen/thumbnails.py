"""Small pictures of tiles, figures and columns, to sit among words."""

from collections.abc import Sequence
from functools import cache

from roundhouse.core.drawing import still
from roundhouse.core.geometry import Box
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.intents import Intent
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import player
from roundhouse.core.words import count, listed
from roundhouse.games.tiles.drawing import figures, tile
from roundhouse.games.tiles.drawing.geometry import HALF, SIZE
from roundhouse.games.tiles.rules.edition import Edition
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import ANIMALS, ANY, Tile, face, remembered
from roundhouse.games.tiles.rules.tokens import objective_round, pawns_in
from roundhouse.games.tiles.screen.intents import PickColumn
from roundhouse.games.tiles.text import animals_counted, named, pawn_name

_STAR_BOX = Box(-12, -12.5, 24, 24)
_ROUTES = {"car": "highway", "train": "railway", "traveller": "any route"}


def figure_tip(kind: str, edition: Edition) -> str:
    if kind == ANY:
        return "It can be a car, a train or a traveller."
    cap = edition.most_for_a_figure
    if kind in ANIMALS:
        return f"In a Barn it scores 1, plus 1 for each other {kind} in that Pasture, up to {cap}."
    linked = f"each {kind} linked to it by {_ROUTES[kind]}"
    return f"On a {kind} pinpoint it scores 1, plus 1 for {linked}, up to {cap}."


def _thumb(kind: str, box: Box, drawing: Child, label: str, more: str = "") -> Html:
    tip = f"{label[0].upper()}{label[1:]}.{more and ' '}{more}"
    return h(f"svg.{kind}", drawing, viewBox=str(box), role="img", aria_label=label, tip=tip)


@remembered()
def tile_thumb(shown: Tile) -> Html:
    return _thumb("tile", Box(-HALF, -HALF, SIZE, SIZE), tile.whole(face(shown)), named(shown))


def figure_thumb(kind: str, edition: Edition) -> Html:
    return edition.cache.of(_figure_thumb)(kind, edition)


def _figure_thumb(kind: str, edition: Edition) -> Html:
    drawing = figures.free_choice() if kind == ANY else figures.figure(kind)
    return _thumb("pawn", Box(-19, -18, 38, 35), still(drawing), pawn_name(kind), figure_tip(kind, edition))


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
    pawns = [figure_thumb(pawn, view.edition) for pawn in pawns_in(view, round_)]
    return h("span.tokens", pawns or "none", objective_round(view, round_) and flag_thumb())


def item(
    picture: Child, do: Intent, label: str, *, held: bool = False, state: str = "", tip: str = ""
) -> Html:
    """Something to pick up."""
    return h(
        "button.item",
        picture,
        state and h("small", state),
        type="button",
        do=do,
        aria_label=f"{label}, {state}" if state else label,
        aria_pressed=str(held).lower(),
        classes=state and "used",
        tip=tip or f"Pick up {label}.",
    )


def _counted(thumb: Html, number: int) -> Child:
    return h("span.counted", thumb, number > 1 and h("b", number)) if number else None


def _column(view: State, index: int, seats: Sequence[Seat], choosing: bool, picked: int | None) -> Html:
    column, number = view.columns[index], h("b.number", index + 1, aria_hidden="true")
    if column.taken_by is not None:
        taker = h("span.taker", player(seats[column.taken_by]))
        return h(
            "div.column.taken", number, taker, tip="Taken. The lowest column taken picks first next round."
        )
    extras = [
        _counted(figure_thumb(kind, view.edition), column.animals.count(kind))
        for kind in ANIMALS
        if kind in column.animals
    ]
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
    do = PickColumn(index)
    return h(
        "button.column",
        label,
        content,
        type="button",
        do=do,
        aria_keyshortcuts=index + 1,
        aria_current=index == picked and "true",
        tip=tip,
    )


def columns(view: State, seats: Sequence[Seat], choosing: bool = False, picked: int | None = None) -> Html:
    return h("div.columns", (_column(view, i, seats, choosing, picked) for i in range(len(view.columns))))
