"""What the player is asked, and the buttons that answer."""

from collections.abc import Sequence

from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, heading, hint, icon_button, warning
from roundhouse.core.words import count, listed, signed
from roundhouse.games.tiles.actions import Discard, Lay, Put, Take
from roundhouse.games.tiles.challenges import CHALLENGES
from roundhouse.games.tiles.compass import cell_text
from roundhouse.games.tiles.objectives import OBJECTIVES
from roundhouse.games.tiles.rounds import pawn_name
from roundhouse.games.tiles.scoring import figure_points, tally
from roundhouse.games.tiles.screen import thumbs
from roundhouse.games.tiles.screen.arranging import Arranging
from roundhouse.games.tiles.screen.draft import Draft
from roundhouse.games.tiles.state import ANY, Hand, State
from roundhouse.games.tiles.tiles import ANIMALS, Tile
from roundhouse.games.tiles.turn import animals_counted, named

_STEPS = h(
    "span.steps",
    icon_button("previous", "Previous place", "step back", key="ArrowLeft ArrowUp"),
    icon_button("next", "Next place", "step on", key="ArrowRight ArrowDown"),
)


def starting(view: State, seats: Sequence[Seat]) -> Html:
    return join(
        heading(seats[view.waiting[0]], "picks a starting tile"),
        h(
            "div.hand",
            (_item(thumbs.tile_thumb(tile), f"play start {tile.name}", named(tile)) for tile in view.starts),
        ),
        hint("Your landscape grows from it. The last in the turn order picks first."),
    )


def waiting(view: State, seats: Sequence[Seat]) -> Html:
    mover = seats[view.waiting[0]]
    if view.starts:
        return heading(mover, "is picking a starting tile")
    if view.hand is None:
        return join(heading(mover, "is choosing a column"), thumbs.columns(view, seats))
    held = [
        *map(thumbs.tile_thumb, view.hand.tiles),
        *map(thumbs.figure_thumb, view.hand.pawns + view.hand.animals),
    ]
    return join(heading(mover, "is building"), h("div.hand", (h("span.item", thumb) for thumb in held)))


def _item(picture: Child, do: str, label: str, *, held: bool = False, state: str = "", tip: str = "") -> Html:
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


def _hand(hands: Arranging, dealt: Hand, left: Hand, advice: Html) -> Html:
    def tile_item(tile: Tile) -> Html:
        move = hands.draft.move_of(tile)
        state = "" if move is None else "out" if isinstance(move, Discard) else "laid"
        return _item(
            thumbs.tile_thumb(tile), f"tile {tile.name}", named(tile), held=tile is hands.tile, state=state
        )

    def figure_item(kind: str) -> Html:
        number = (left.pawns + left.animals).count(kind)
        picture = thumbs.figure_thumb(kind), number > 1 and h("b", number)
        state = "done" if not number else "" if left.tiles or hands.draft.offers(kind) else "no room"
        return _item(
            picture,
            f"figure {kind}",
            pawn_name(kind),
            held=kind == hands.figure,
            state=state,
            tip=thumbs.figure_tip(kind),
        )

    kinds = dict.fromkeys(dealt.pawns + dealt.animals)
    figures = h("span.figures", map(figure_item, kinds))
    return h("div.hand", map(tile_item, hands.draft.tiles), figures, hands.choices > 0 and _STEPS, advice)


def _tile_words(hands: Arranging, tile: Tile) -> tuple[str, str]:
    ways = len(hands.places.get(hands.held_cell, ())) if hands.held_cell else 0
    if tile.objective:
        objective = OBJECTIVES[tile.objective]
        return "may lay one Objective this round", f"{objective.title}: {objective.asks}"
    if ways:
        onward = "Next" if hands.up_next() else "Confirm"
        changes = [f"tap it to turn it ({ways} ways fit)"] * (ways > 1)
        changes += ["tap a lit place to move it"] * (len(hands.places) > 1)
        others = f" Or {', or '.join(changes)}." if changes else ""
        return "lays the tiles", f"Press {onward} to keep it here.{others}"
    if not hands.places:
        return "lays the tiles", "This tile fits nowhere yet. Lay another first, or discard it for free."
    return "lays the tiles", "Tap a lit place to lay this tile there."


def _figure_words(hands: Arranging, held: str) -> tuple[str, Child]:
    offers, asks = hands.draft.offers(held), f"places {pawn_name(held)}"
    if put := hands.aimed:
        points = figure_points(hands.draft.board, put.figure, put.cell)
        cost = ", and costs a Star" * bool(put.instead_of)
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
        return asks, "Tap a pinpoint." + " Those with a Star cost one, to change the pawn." * swaps
    lost = f"There is no free pinpoint for {pawn_name(held)}."
    if swaps:
        return "may spend a Star", f"{lost} A Star changes it; otherwise it is lost."
    return asks, lost


def _summary(hands: Arranging, left: Hand) -> tuple[str, str]:
    if fault := hands.why_unfinished():
        return "has more to place", fault
    change = tally(hands.draft.state.mover).total - tally(hands.draft.base.mover).total
    unplaced = listed([*map(pawn_name, left.pawns), *animals_counted(left.animals)])
    notes = [
        unplaced and f"There is no room for {unplaced}.",
        left.may_lay_objective and "You have laid no Objective tile.",
        "Press Confirm, or tap anything that you placed to change it.",
    ]
    words = " ".join(note for note in notes if note)
    return f"makes {signed(change)} this round", words


def _came_back(hands: Arranging) -> Child:
    tiles = sum(isinstance(move, Lay | Discard) for move in hands.came_back)
    things = [count(tiles, "other tile")] * bool(tiles)
    things += [f"a {move.figure}" for move in hands.came_back if isinstance(move, Put)]
    return h("b", f"Back in your hand: {listed(things)}. ") if things else None


def _mission_warning(draft: Draft) -> Child:
    challenge, before = CHALLENGES.get(draft.base.challenge), draft.base.mover.board
    if challenge is None:
        return None
    if len(strays := challenge.strays(draft.board)) > len(challenge.strays(before)):
        return warning(f"This breaks your mission: {count(len(strays), 'animal')} {challenge.fault}.")
    if set(challenge.traps(draft.board)) - set(challenge.traps(before)):
        return warning(
            "An animal in a marked Barn would break your mission. A free Barn must take one, now or later."
        )
    return None


def arranging(hands: Arranging, seats: Sequence[Seat]) -> Html:
    draft = hands.draft
    seat, dealt, left = seats[draft.base.waiting[0]], draft.dealt, draft.state.hand
    if dealt is None or left is None:
        order = " The lower its number, the earlier you pick next round." * (len(seats) > 1)
        return join(
            heading(seat, "takes a column"),
            thumbs.columns(draft.base, seats, choosing=True),
            h("p.hint.roomy", f"You can try one and change your mind.{order}"),
        )
    words: Child
    if hands.tile:
        asks, words = _tile_words(hands, hands.tile)
    else:
        asks, words = _figure_words(hands, hands.figure) if hands.figure else _summary(hands, left)
    taken = any(isinstance(move, Take) for move in draft.moves)
    change = taken and h(
        "button.link",
        "Change column",
        type="button",
        do="again",
        aria_keyshortcuts="c",
        tip="Try another column. Your work on this one is kept.",
    )
    return join(
        h("div.asking", heading(seat, asks), change),
        _hand(hands, dealt, left, hint(_came_back(hands), words)),
        _mission_warning(draft),
    )


def buttons(hands: Arranging) -> Html:
    if hands.draft.dealt is None:
        return Html()
    back = button(
        "Back",
        "back",
        key="Backspace",
        tip="Take back the last thing that you placed.",
        why_not="" if hands.draft.moves else "There is nothing to take back.",
    )
    if hands.aimed:
        onward = button(
            "Place here", str(hands.aimed), tip="Put it on the marked spot.", primary=True, key="Enter"
        )
    elif hands.tile and hands.held_cell and hands.up_next():
        onward = button(
            "Next",
            "next",
            tip="Leave this tile here, and pick up the next piece.",
            primary=True,
            key="Enter n",
        )
    else:
        onward = button(
            "Confirm",
            "confirm",
            tip="End your turn, with everything as it lies.",
            primary=True,
            key="Enter",
            why_not=hands.why_unfinished(),
        )
    if hands.tile is None:
        return join(back, onward)
    return join(
        back,
        button(
            "Turn",
            "turn",
            key="r",
            tip="Turn the tile to the next way that fits here.",
            why_not=hands.why_no_turn(flip=False),
        ),
        button(
            "Flip",
            "flip",
            key="f",
            tip="Turn the tile over, to its mirror image.",
            why_not=hands.why_no_turn(flip=True),
        ),
        button(
            "Not now" if hands.tile.objective else "Discard",
            "discard",
            key="d",
            tip="Keep it for a later round."
            if hands.tile.objective
            else "Do without this tile. You may discard one a round.",
            why_not=hands.why_no_discard(),
        ),
        onward,
    )
