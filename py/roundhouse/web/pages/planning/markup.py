"""The Plan sheet, the strips above the prompt, and the controls round a scratch copy."""

from collections.abc import Mapping

from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common, Intent
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, choice, hint, icon_button, warning
from roundhouse.web.intents import Do
from roundhouse.web.pages import dialogs, toolbar
from roundhouse.web.pages.planning.intents import Ahead, DropPlan, PlanFor
from roundhouse.web.play.plans import Plan, Progress
from roundhouse.web.play.scratch import Scratch
from roundhouse.web.play.session import Session

_ASK = "Step back to any move, yours or a rival’s, for its worth and its reason."
_TRY = "Move for everyone on a scratch copy. Nothing in it counts."
_BACK = "Leave this copy. The real game is as the players have left it."
_DROP = "Forget this plan."


def _way(picture: str, title: Child, words: str, do: Intent) -> Html:
    return choice(icon(picture), h("span.grow", h("b", title), h("small", words)), do=do)


def _kept(session: Session, seat: int, progress: Progress) -> Html:
    first, whose = progress.first, session.match.names[seat]
    is_ready = seat == session.actor and bool(first.suggestion)
    title = "Your plan" if len(session.here) == 1 else (h("bdi", whose), "’s plan")
    is_private = len(session.here) > 1 and seat != session.actor
    plan = h(
        "div.stack.kept-plan",
        not is_private and h("h3.label", title),
        h("p", h("b", first.words), (f". Then: {item.label}" for item in progress.later), "."),
        first.change and warning(first.change),
        h(
            "div.row",
            button("Drop the plan", DropPlan(seat), tip=_DROP),
            is_ready and button("Show it on the board", Ahead.SHOW_PLAN, primary=True),
        ),
    )
    return h("details", h("summary", title, ": the others look away"), plan) if is_private else plan


def kept_sheet(whose: Child, planned: str, replaced: Plan | None) -> Sheet:
    """It stands between a copy's last button and the real game's, which may be in the same place."""
    earlier = replaced and "; ".join(item.label for item in replaced.items)
    body = h(
        "div.stack",
        h("p", "For ", whose, " move: ", h("b", planned), "."),
        earlier and hint(f"It replaces: {earlier}."),
        h(
            "div.row.onward",
            button("To the real game", Common.CLOSE, primary=True),
            earlier and button("Keep the earlier plan", Ahead.RESTORE_PLAN),
        ),
    )
    return Sheet("Plan kept", body)


def sheet(session: Session, plans: Mapping[int, Progress], invitation: str, counts: Child) -> Sheet:
    match, here = session.match, session.here

    def plan_for(seat: int) -> Html:
        title = "Plan my move" if len(here) == 1 else ("Plan for ", h("bdi", match.names[seat]))
        return _way("pencil", title, invitation, PlanFor(seat))

    ask = not session.is_in_room and _way("lamp", "Ask about a move", _ASK, Do.REVIEW)
    ways = h("div", map(plan_for, here), _way("people", "Try it out", _TRY, Ahead.TRY_IT_OUT), ask)
    kept = (_kept(session, seat, progress) for seat, progress in plans.items())
    return Sheet("Plan", h("div.stack", kept, not match.over and ways, counts))


def scratch_sheet(scratch: Scratch, counts: Child) -> Sheet:
    back = h("div.row", button("Back to the real game", Ahead.LEAVE_SCRATCH))
    return Sheet("In this copy", h("div.stack", hint(scratch.made_up), back, counts))


def plan_strip(seat: int, progress: Progress, *, can_show: bool) -> Child:
    first = progress.first
    words = h("b", "Your plan. "), f"{first.words}. ", first.change and h("b.bad", first.change)
    show = button("Show", Ahead.SHOW_PLAN, key="s", tip="Put it on the board, ready to confirm.")
    return (
        h("p.grow.ahead", words, role="status"),
        can_show and show,
        icon_button("bin", "Drop the plan", DropPlan(seat), tip=_DROP),
    )


def scratch_strip(scratch: Scratch, planned: str, *, is_called: bool, has_moved_on: bool) -> Child:
    """`planned` is the plan so far, in words."""
    words: Child
    if is_called:
        words = h("b", "This is a copy. "), "The real game is waiting for you."
    elif scratch.is_plan:
        words = h("b", "Planning. "), f"Kept: {planned}." if planned else "Confirm a move to keep it."
    else:
        words = h("b", "Trying it out. "), "You move for everyone."
    moved_on = has_moved_on and not is_called and " The real game has moved on."
    keep = button("Keep as plan", Ahead.KEEP_LINE, key="k", tip="Go back, with your own moves as your plan.")
    return (
        h("p.grow.ahead", words, moved_on, role="alert" if is_called else "status", id=f"ahead-{is_called}"),
        scratch.owner_has_moved and not scratch.is_plan and keep,
    )


SCRATCH_TOOLS = join(
    toolbar.tool("book", "Rules", Common.RULES, dialogs.TIPS["Rules"]),
    h(
        "button.button.leave",
        "Back to the game",
        type="button",
        do=Ahead.LEAVE_SCRATCH,
        aria_keyshortcuts="g",
        data_back=True,
        tip=_BACK,
    ),
)


def scratch_history(scratch: Scratch) -> Html:
    no_undo, no_redo = scratch.why_no_undo(), scratch.why_no_redo()
    undo, redo = "Take back the last move in this copy.", "Make the move again."
    return join(
        icon_button("undo", "Undo", Do.UNDO, why_not=no_undo, key="Control+Z", tip=undo),
        icon_button("redo", "Redo", Do.REDO, why_not=no_redo, key="Control+Y Control+Shift+Z", tip=redo),
        icon_button("list", "This copy", Do.PLAN, key="t", tip="What is made up here, and any counts."),
    )
