"""The table's own controls, which are the same in every game."""

from roundhouse.core.html import Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.widgets import button, icon_button
from roundhouse.web import dialogs, score
from roundhouse.web.sitting import Sitting


def _tool(selector: str, picture: str, label: str, do: str, tip: str) -> Html:
    return h(selector, icon(picture), h("span", label), type="button", do=do, aria_label=label, tip=tip)


TOOLS = join(
    h("button.skip", "The game in words", type="button", do="open words", aria_keyshortcuts="/"),
    _tool("button.icon.wide", "book", "Rules", "rules", dialogs.TIPS["Rules"]),
    _tool("button.icon.wide", "share", "Share", "open share", dialogs.TIPS["Share"]),
    _tool("button.icon", "menu", "Menu", "open menu", "History, seats, speed, sound and keys."),
)
_SKIP = button("Skip", "skip", tip="Go straight to the next move that is a person’s.")
_HINT = "The computer’s best moves for you, with its reasons."


def buttons(sitting: Sitting, own: Html, pace: str) -> Html:
    """The game's own buttons, unless there is nothing for a person here to decide."""
    match = sitting.match
    if match.over:
        label = "Final score" if len(match.seats) == 1 else f"{score.verdict(match)}: see the score"
        return join(own, button(label, "open score", primary=True))
    if sitting.is_computers_move:
        return join(dialogs.pace_buttons(pace), _SKIP)
    if sitting.save.here is None:
        return button("Choose your seat", "open join", primary=True)
    if sitting.actor is None:
        name = match.names[match.to_move or 0]
        return button([icon("share"), f"Send the game to {name}"], "open share", primary=True)
    return own


def history(sitting: Sitting) -> Html:
    no_undo, no_redo = sitting.why_no_undo(), sitting.why_no_redo()
    no_hint = "A hint is for your own move." * (sitting.actor is None)
    redo_keys = "Control+Y Control+Shift+Z"
    return join(
        icon_button(
            "undo", "Undo", "undo", why_not=no_undo, key="Control+Z", tip="Take back your last move."
        ),
        icon_button("redo", "Redo", "redo", why_not=no_redo, key=redo_keys, tip="Make the move again."),
        icon_button("lamp", "Hint", "hint", why_not=no_hint, key="?", tip=_HINT),
    )
