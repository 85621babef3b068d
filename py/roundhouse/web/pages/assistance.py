"""Help at the table: the guide's lessons, and the game in words for keyboards and screen readers."""

import json
from collections.abc import Sequence

from roundhouse.core.drawing import PAPER, group, markup, oval, stroke
from roundhouse.core.geometry import Box, Point
from roundhouse.core.guide import Lesson
from roundhouse.core.html import Child, Html, h
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import hint, icon_button, toggle
from roundhouse.web.bridge import Page
from roundhouse.web.intents import SetKeys, SetLessons, TypeMove
from roundhouse.web.play.lessons import guide_of
from roundhouse.web.play.session import Session
from roundhouse.web.storage.settings import Settings

_LISTED_MOVES = 200
_RING = 92  # in the board's units
_KEYS = {
    "Tab": "Go from control to control",
    "Enter": "Press the control in focus, or else confirm",
    "Escape": "Cancel, or close",
    "Ctrl+Z": "Undo",
    "Ctrl+Y": "Redo",
    "?": "Hint",
    "t": "Think ahead: counts, plans, and trying it out",
    "/": "This sheet",
    "+ − 0": "Zoom in, zoom out, whole board",
    "Shift+Arrow": "Move the board",
}


def lesson_strip(given: Lesson) -> Child:
    count = h("small", f"Lesson {given.number} of {given.out_of}")
    words = h("p.grow", count, given.done, " ", h("b", given.do), role="status")
    return words, icon_button("close", "End the lessons", SetLessons(False))


def lesson_rings(spots: Sequence[Point]) -> Html:
    rings = "".join(oval(*spot, _RING) for spot in spots)
    lines = stroke(rings, PAPER, 20), stroke(rings, "#1f63d6", 11, stroke_dasharray="34 14")
    return markup(group(lines, pointer_events="none"))


def lesson_view(spots: Sequence[Point]) -> Box:
    return Box.around(spots, 3 * _RING)


def _key_row(keys: str, does: str) -> Child:
    names = (key.upper() if len(key) == 1 else key.removeprefix("Arrow") for key in keys.split())
    return h("tr", h("th", ((h("kbd", name), " ") for name in names), scope="row"), h("td", does))


def in_words(page: Page, session: Session, settings: Settings) -> Sheet:
    single_keys = settings.single_keys
    match, guide, actor = session.position, guide_of(session.match), session.actor
    # Others are looking at a shared screen, so there the list is made from what they can see.
    view = match.view(actor if len(session.here) == 1 else None)
    moves = [] if actor is None else [str(action) for action in guide.moves(view)]
    typed = h(
        "input.grow",
        name="move",
        id="typed-move",
        placeholder=(moves and moves[-1]) or None,
        required=True,
    )
    picked = h("select.grow", (h("option", move) for move in moves), name="move", id="picked-move")
    play = h("button.button", "Play", type="submit")
    board = guide.describe(match.view(None), match.seats)
    keys = (_key_row(*each) for each in [*json.loads(page.gameKeys()), *_KEYS.items()])
    boxes = (
        (h("label.label", "Pick a move", for_="picked-move"), picked),
        (h("label.label", "Type a move", for_="typed-move"), typed),
    )
    body = h(
        "div.stack",
        h("p", session.headline),
        bool(moves) and [h("form.row", box, play, data_form=TypeMove(), autocomplete="off") for box in boxes],
        len(moves) == _LISTED_MOVES
        and hint("There are more moves than are listed. Type one in the same way."),
        h("details", h("summary", "The board in words"), h("ul", (h("li", line) for line in board))),
        h("details", h("summary", "Keys"), h("table.keys", h("tbody", keys)), open=True),
        toggle(
            f"Single-key shortcuts are {'on' if single_keys else 'off'}",
            SetKeys(not single_keys),
            on=single_keys,
            tip="Switch them off if dictation or a screen reader presses them by accident.",
        ),
    )
    return Sheet("Words and keys", body)
