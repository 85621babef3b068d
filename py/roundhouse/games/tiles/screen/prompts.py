"""What each mode of a turn asks, the buttons that answer, and its marks on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roundhouse.core.html import Child, Html, h
from roundhouse.core.intents import Common, Intent
from roundhouse.core.modes import Prompt
from roundhouse.core.widgets import button, heading, hint, icon_button, no_way_back, warning
from roundhouse.core.words import count, listed, signed
from roundhouse.games.tiles.rules.actions import Discard, Lay, Put
from roundhouse.games.tiles.rules.grid import cell_text
from roundhouse.games.tiles.rules.scoring import figure_points, tally
from roundhouse.games.tiles.rules.tiles import ANIMALS, ANY, Tile
from roundhouse.games.tiles.screen import marks, thumbnails
from roundhouse.games.tiles.screen.intents import Do, HoldFigure, HoldTile, PutFigure, TapTile
from roundhouse.games.tiles.text import animals_counted, named, objective_asks, objective_title, pawn_name

if TYPE_CHECKING:
    from roundhouse.core.screen import Scene
    from roundhouse.games.tiles.analysis.draft import Draft
    from roundhouse.games.tiles.rules.edition import Edition
    from roundhouse.games.tiles.rules.state import Hand, State
    from roundhouse.games.tiles.screen.arranging import Arranging, HoldingFigure, HoldingTile

_STEPS = h(
    "span.steps",
    icon_button("previous", "Previous place", Do.PREVIOUS_PLACE, key="ArrowLeft ArrowUp"),
    icon_button("next", "Next place", Do.NEXT_PLACE, key="ArrowRight ArrowDown"),
)


def waiting(scene: Scene[State]) -> Child:
    view = scene.view
    mover = scene.seats[view.waiting[0]]
    if view.starts:
        return heading(mover, "is picking a starting tile")
    if view.hand is None:
        return heading(mover, "is choosing a column"), thumbnails.columns(view, scene.seats)
    return [
        (heading(scene.seats[seat], "is building"), h("div.hand", _held(hand, view.edition)))
        for seat, hand in view.unplaced.items()
    ]


def _held(hand: Hand, edition: Edition) -> Child:
    figures = (thumbnails.figure_thumb(kind, edition) for kind in hand.pawns + hand.animals)
    return (h("span.item", thumb) for thumb in (*map(thumbnails.tile_thumb, hand.tiles), *figures))


def taking(mode: Arranging, scene: Scene[State]) -> Prompt:
    view, seats, challenge = scene.view, scene.seats, scene.view.solo_challenge
    order = " The lower its number, the earlier you pick next round." if len(seats) > 1 else ""
    words = (
        heading(seats[view.waiting[0]], "takes a column"),
        challenge and h("p.mission", h("b", f"{challenge.title}: "), challenge.mission),
        thumbnails.columns(view, seats, choosing=True),
        h("p.hint.roomy", f"You can try one and change your mind.{order}"),
        _own_work(mode),
    )
    return Prompt(words)


def checking(mode: Arranging, scene: Scene[State], is_hint: bool = False) -> Prompt:
    work, edition = mode.work, scene.view.edition
    if work.unfinished:
        asks, advice = "has more to place", work.unfinished
    else:
        change = tally(work.state.mover, edition).total - tally(work.base.mover, edition).total
        asks, advice = (
            f"makes {signed(change)} this round",
            "Press Confirm, or tap anything that you placed to change it.",
        )
    back = button("Cancel", Common.CANCEL, key="Escape", tip="Go back to your own work.")
    return Prompt(
        _words(mode, scene, asks, advice, may_change=not is_hint),
        (back if is_hint else _back(work), _confirm(work, scene)),
        *_marks(work),
    )


def laying_tile(mode: HoldingTile, scene: Scene[State]) -> Prompt:
    work, tile, cell, places = mode.work, mode.tile, mode.cell, mode.places
    # Among five buttons, Confirm has no room to say what it would give up: Next leads to where it can.
    goes_on = bool(cell and mode.up_next(work)) or work.gives_up
    asks, ways = "lays the tiles", len(places[cell]) if cell else 0
    if tile.objective:
        asks = "may lay one Objective this round"
        advice = f"{objective_title(tile.objective)}: {objective_asks(tile.objective, scene.view.edition)}"
    elif cell:
        changes = [
            ways > 1 and f"tap it to turn it ({ways} ways fit)",
            len(places) > 1 and "tap a lit place to move it",
        ]
        others = ", or ".join(change for change in changes if change)
        advice = f"Press {'Next' if goes_on else 'Confirm'} to keep it here.{others and f' Or {others}.'}"
    elif places:
        advice = "Tap a lit place to lay this tile there."
    else:
        advice = "This tile fits nowhere yet. Lay another first, or discard it for free."

    def tool(label: str, do: Do, tip: str, key: str) -> Html:
        return button(label, do, key=key, tip=tip, why_not=mode.why_not(do))

    buttons = (
        _back(work),
        tool("Turn", Do.TURN, "Turn the tile to the next way that fits here.", "r"),
        tool("Flip", Do.FLIP, "Turn the tile over, to its mirror image.", "f"),
        tool("Not now", Do.DISCARD, "Keep it for a later round.", "d")
        if tile.objective
        else tool("Discard", Do.DISCARD, "Do without this tile. You may discard one a round.", "d"),
        _NEXT if goes_on else _confirm(work, scene),
    )
    under, over = _marks(work, tile)
    lit = {
        "places": marks.places(
            (place for place in places if place != cell), scene.cache, faint=cell is not None
        ),
        "ghost": marks.ghost(*mode.ghost) if mode.ghost else "",
    }
    return Prompt(
        _words(mode, scene, asks, advice, tile, bool(places), confirms=not goes_on),
        buttons,
        lit | under,
        over,
    )


def placing_figure(mode: HoldingFigure, scene: Scene[State]) -> Prompt:
    work, aimed, offers = mode.work, mode.aimed, mode.work.offers(mode.kind)
    onward = _confirm(work, scene)
    if aimed:
        do = PutFigure(aimed.figure, aimed.cell, aimed.instead_of)
        onward = button("Place here", do, tip="Put it on the marked spot.", primary=True, key="Enter")
    under, over = _marks(work)
    return Prompt(
        _words(mode, scene, *_figure_words(mode, offers), mode.kind, bool(offers), confirms=not aimed),
        (_back(work), onward),
        under,
        over | {"offers": marks.offers(work.state, offers, aimed)},
    )


def _figure_words(mode: HoldingFigure, offers: list[Put]) -> tuple[str, Child]:
    held, asks = mode.kind, f"places {pawn_name(mode.kind)}"
    if put := mode.aimed:
        points = figure_points(mode.work.board, put.figure, put.cell, mode.work.base.edition)
        cost = ", and costs a Star" if put.instead_of else ""
        where = h("span.unseen", f" at {cell_text(put.cell)}")  # the board shows no coordinates
        return asks, (
            f"Press Place here. A {put.figure} on the marked spot",
            where,
            f" scores {points}{cost}.",
        )
    if held in ANIMALS:
        if not offers:
            return asks, "No Barn is free. Unless you lay one, it goes back to the bag."
        return asks, f"Tap a Barn. It scores 1, plus 1 for each other {held} in that Pasture."
    plain, swaps = any(not put.instead_of for put in offers), any(put.instead_of for put in offers)
    if plain and held == ANY:
        return asks, "Tap any pinpoint: the “?” pawn becomes the kind that it shows."
    if plain:
        return asks, ("Tap a pinpoint.", swaps and " Those with a Star cost one, to change the pawn.")
    lost = f"There is no free pinpoint for {pawn_name(held)}."
    if swaps:
        return "may spend a Star", f"{lost} Tap a marked one to change it, for a Star."
    return asks, lost


def _words(
    mode: Arranging,
    scene: Scene[State],
    asks: str,
    advice: Child,
    held: Tile | str = "",
    has_places: bool = False,
    confirms: bool = True,
    may_change: bool = True,
) -> Child:
    work, seat = mode.work, scene.seats[scene.view.waiting[0]]
    change = _link(
        "Change column", Do.CHANGE_COLUMN, "Try another column. Your work on this one is kept.", "c"
    )
    advice = hint(_came_back(mode), advice, may_change and _own_work(mode))
    return (
        h("div.asking", heading(seat, asks), may_change and work.base.hand is None and change),
        h("div.hand", _hand(work, held), has_places and _STEPS, advice),
        confirms and not work.unfinished and _losses(work),
        _mission_warning(work),
    )


def _link(label: str, do: Intent, tip: str, key: str | None = None) -> Html:
    return h("button.link", label, type="button", do=do, aria_keyshortcuts=key, tip=tip)


def _own_work(mode: Arranging) -> Child:
    tip = "Go back to what you had arranged before the hint."
    return mode.kept.before_hint is not None and (" ", _link("Back to my own turn", Do.OWN_WORK, tip))


def _hand(work: Draft, held: Tile | str) -> Child:
    dealt, left, edition = work.dealt, work.state.hand, work.base.edition
    assert dealt
    assert left

    def tile_item(tile: Tile) -> Html:
        move = work.move_of(tile)
        state = "" if move is None else "out" if isinstance(move, Discard) else "laid"
        picture = thumbnails.tile_thumb(tile)
        return thumbnails.item(picture, HoldTile(tile.name), named(tile), held=tile is held, state=state)

    def figure_item(kind: str) -> Html:
        number, tip = work.left.count(kind), thumbnails.figure_tip(kind, edition)
        picture = thumbnails.figure_thumb(kind, edition), number > 1 and h("b", number)
        state = "done" if not number else "" if left.tiles or work.offers(kind) else "no room"
        return thumbnails.item(
            picture, HoldFigure(kind), pawn_name(kind), held=kind == held, state=state, tip=tip
        )

    kinds = dict.fromkeys(dealt.pawns + dealt.animals)
    return map(tile_item, work.tiles), h("span.figures", map(figure_item, kinds))


def _came_back(mode: Arranging) -> Child:
    tiles = sum(isinstance(move, Lay | Discard) for move in mode.came_back)
    things = [count(tiles, "other tile")] if tiles else []
    things += [f"a {move.figure}" for move in mode.came_back if isinstance(move, Put)]
    return h("b", f"Back in your hand: {listed(things)}. ") if things else None


def _losses(work: Draft) -> Child:
    animals = animals_counted(work.left)
    lost = listed([*(pawn_name(kind) for kind in work.left if kind not in ANIMALS), *animals])
    costs = [lost and f"loses {lost} for good", work.skips_objective and "lays no Objective tile"]
    return work.gives_up and warning(f"Confirm {listed(cost for cost in costs if cost)}.")


def _last_word(scene: Scene[State]) -> Child:
    view = scene.view
    others = [scene.seats[seat] for seat in view.waiting[1:]]
    if view.round == view.edition.rounds or any(seat.is_person for seat in others):
        return None
    return no_way_back("The round then ends" if others else "This ends the round")


def _mission_warning(work: Draft) -> Child:
    challenge, before = work.base.solo_challenge, work.base.mover.board
    if challenge is None:
        return None
    if len(strays := challenge.strays(work.board)) > len(challenge.strays(before)):
        return warning(f"This breaks your mission: {count(len(strays), 'animal')} {challenge.fault}.")
    if set(challenge.traps(work.board)) - set(challenge.traps(before)):
        return warning(
            "An animal in a marked Barn would break your mission. A free Barn must take one, now or later."
        )
    return None


_NEXT = button(
    "Next", Do.NEXT, tip="Leave this tile here, and pick up the next piece.", primary=True, key="Enter n"
)


def _back(work: Draft) -> Html:
    why_not = "" if work.moves else "There is nothing to take back."
    return button(
        "Back", Do.BACK, key="Backspace", tip="Take back the last thing that you placed.", why_not=why_not
    )


def _confirm(work: Draft, scene: Scene[State]) -> Child:
    tip = "End your turn, with everything as it lies."
    animals = sum(kind in ANIMALS for kind in work.left)
    lost = {"pawn": len(work.left) - animals, "animal": animals}
    label = "Confirm"
    if work.gives_up:
        things = ", ".join(count(number, kind) for kind, number in lost.items() if number)
        label = f"Confirm: lose {things}" if things else "Confirm with no Objective"
    confirm = button(label, Do.CONFIRM, tip=tip, primary=True, key="Enter", why_not=work.unfinished)
    # Among the buttons, since on a phone the end of a prompt is scrolled out of sight.
    return confirm, not work.unfinished and _last_word(scene)


def _marks(work: Draft, held: Tile | None = None) -> tuple[dict[str, str], dict[str, str]]:
    """What can still be moved: the tiles, beneath the landscape's labels, and the figures, over them."""
    movable = {cell: TapTile(tile.name) for tile in work.tiles if (cell := work.cell_of(tile))}
    tiles, pastures = work.board.tiles, work.base.countryside
    under: dict[str, str] = {
        f"touch {cell_text(cell)}": marks.touch(tiles[cell], cell, pastures, do)
        for cell, do in movable.items()
    }
    cell = work.cell_of(held) if held else None
    turn = movable[cell] if held and cell and len(work.places(held)[cell]) > 1 else None
    under["fresh"] = marks.fresh(movable, cell, turn)
    return under, {"placed": marks.placed(work.board, work.scores)}
