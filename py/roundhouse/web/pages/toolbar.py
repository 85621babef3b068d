"""The table's own controls, which are the same in every game."""

from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common, Intent
from roundhouse.core.widgets import button, explained, icon_button
from roundhouse.web.intents import Do, Open
from roundhouse.web.pages import dialogs, score
from roundhouse.web.play.session import Session
from roundhouse.web.storage.save import line


def tool(picture: str, label: str, do: Intent, tip: str, selector: str = "button.icon.wide") -> Html:
    """On a small screen the wide ones are left to the menu."""
    return h(selector, icon(picture), h("span", label), type="button", do=do, aria_label=label, tip=tip)


def tools(*more: Child) -> Html:
    return join(
        h("button.skip", "The game in words", type="button", do=Open.WORDS, aria_keyshortcuts="/"),
        tool("book", "Rules", Common.RULES, dialogs.TIPS["Rules"]),
        tool("share", "Share", Open.SHARE, dialogs.TIPS["Share"]),
        more,
        tool("menu", "Menu", Open.MENU, "History, seats, speed, sound and keys.", "button.icon"),
    )


DEAD_LINE = "A move in this line was taken back after it was sent, so nobody can play on from here."
_SEALED = "This game is sealed: nobody can see a roll or a draw before its time, or another player’s secrets."
_SKIP = button("Skip", Do.SKIP, tip="Go straight to the next move that is a person’s.")
_HINT = "The computer’s best moves for you, with its reasons. Get a move ready first, and it weighs that too."
_PLAN = h(
    "button.plan",
    "Plan",
    type="button",
    do=Do.PLAN,
    aria_keyshortcuts="t",
    tip="Count what is left, price your next move, or try a line out.",
)


def buttons(session: Session, own: Html, pace: str) -> Html:
    """The game's own buttons, unless there is nothing for a person here to decide."""
    match = session.match
    if session.save.dead:
        return button("Go to the game as it stands", Do.LIVE_LINE, primary=True)
    if match.over:
        label = "Final score" if len(match.seats) == 1 else f"{score.verdict(match)}: see the score"
        return join(own, button(label, Open.SCORE, primary=True))
    if session.is_computers_move and session.actor is None:
        return join(dialogs.pace_buttons(pace), _SKIP)
    if session.save.here is None:
        return button("Choose your seat", Open.JOIN, primary=True)
    if session.actor is None:
        name = match.names[match.to_move or 0]
        if session.save.sent != line(match):
            return button([icon("share"), f"Send the game to {name}"], Open.SHARE, primary=True)
        words = h("b", "Waiting for ", h("bdi", name)), h("small", "Their link brings the next move.")
        return join(h("p.awaited", words), button([icon("share"), "Show the link"], Open.SHARE))
    return own


def mark(session: Session) -> Child:
    """What tells this from the game itself, always in view."""
    if session.save.dead:
        return explained("mark", DEAD_LINE, "Taken back")
    if session.match.is_sealed:
        return explained("mark.quiet", _SEALED, icon("lock"), h("span.unseen", "Sealed"))
    tip = "A copy to try things on, with all that was hidden dealt afresh. It sets no best."
    return (session.is_trial and explained("mark", tip, "Trial copy")) or None


def history(session: Session) -> Html:
    steps = session.cache.of(_steps)(session.why_no_undo(), session.why_no_redo(), session.why_no_hint())
    return join(steps, not (session.match.over or session.save.dead) and _PLAN, mark(session))


def _steps(no_undo: str, no_redo: str, no_hint: str) -> Html:
    redo_keys = "Control+Y Control+Shift+Z"
    return join(
        icon_button(
            "undo", "Undo", Do.UNDO, why_not=no_undo, key="Control+Z", tip="Take back your last move."
        ),
        icon_button("redo", "Redo", Do.REDO, why_not=no_redo, key=redo_keys, tip="Make the move again."),
        icon_button("lamp", "Hint", Do.HINT, why_not=no_hint, key="?", tip=_HINT),
    )
