"""Thinking ahead at a table: the Plan sheet, the plans that are kept, and a scratch copy over the game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import roundhouse
from roundhouse import games
from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.intents import Common, Intent
from roundhouse.core.screen import Scene, Sheet
from roundhouse.core.widgets import button
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import Do
from roundhouse.web.pages import log
from roundhouse.web.pages.planning import markup
from roundhouse.web.pages.planning.intents import Ahead, DropPlan, PlanFor
from roundhouse.web.pages.planning.scratchpad import Scratchpad
from roundhouse.web.pages.stage import Stage
from roundhouse.web.play.plans import Plan, Plans, Progress
from roundhouse.web.play.scratch import OwnMoves, Scratch
from roundhouse.web.play.session import Session

_NOTHING_TO_KEEP = "None of your moves in this line can be kept for the real game."


class _Opened(NamedTuple):
    """How things stood when the scratch copy was made."""

    state: object
    actor: int | None
    plan: Plan | None  # which comes back if every planned move is taken back
    by_board: bool  # it was a tap on the board that began it


class Planning:
    """`show` has the table show its position afresh, and `draw` only redraws it."""

    _opened: _Opened

    def __init__(
        self,
        browser: Browser,
        session: Session,
        stage: Stage,
        show: Callable[[], object],
        draw: Callable[[], object],
    ) -> None:
        self._browser, self._session, self._stage, self._show, self._draw = (
            browser,
            session,
            stage,
            show,
            draw,
        )
        self._game = games.definition(session.match.game.about.name)
        self._planner = self._game.planner()
        self._plans = Plans(session, self._planner)
        self.pad: Scratchpad | None = None
        self._planned = ""  # in the open copy, in words
        self._lost: tuple[int, Plan] | None = None  # the last plan that was dropped or replaced, and whose
        self._progress: dict[int, Progress] = {}
        self._followed = ""  # the stored plans that the progress is of
        self._showing: tuple[int, int] | None = None  # whose plan is on the board, and how far it had come
        self._counted: tuple[object, Html] | None = None
        self.follow()

    def close(self) -> None:
        if self.pad:
            self.pad.close()
            self._browser.put("ticker")
        self.pad = None
        self._browser.page.setRoot("scratch", "")

    # The real game

    def follow(self) -> Sequence[object]:
        """Its position has changed, or a plan. Gives the actions of a plan that is to be on the board."""
        session = self._session
        if session.match.over or session.save.dead:
            self.close()
        found = ((seat, self._plans.progress(seat)) for seat in session.here)
        self._progress = {seat: progress for seat, progress in found if progress}
        self._followed, actor = session.save.plans, session.actor
        progress = None if actor is None else self._progress.get(actor)
        return progress.first.suggestion if progress and self._showing == (actor, progress.played) else ()

    @property
    def _seat(self) -> int | None:
        """Whose screen this is."""
        actor, here = self._session.actor, self._session.here
        return next(iter(here), None) if actor is None else actor

    def strip(self, *, is_suggesting: bool) -> Child:
        """Above the real game's prompt: a plan that can be played now, or one that has been spoilt."""
        if self._followed != self._session.save.plans:  # in another tab
            self.follow()
        if not is_suggesting:
            self._showing = None
        seat = self._seat
        if seat is None or (progress := self._progress.get(seat)) is None:
            return None
        is_ready = seat == self._session.actor and bool(progress.first.suggestion)
        if not (is_ready or progress.first.change):
            return None
        return markup.plan_strip(seat, progress, can_show=is_ready and not self._showing)

    # The sheet

    def _counts(self, state: object, scene: Callable[[], Scene[Any]]) -> Html:
        if self._counted is None or self._counted[0] is not state:
            self._counted = state, join(self._planner.counts(scene()))
        return self._counted[1]

    def _sheet(self) -> Sheet:
        session, match = self._session, self._session.match
        if pad := self.pad:
            return markup.scratch_sheet(pad.scratch, self._counts(pad.scratch.state, lambda: pad.scene))
        counts = self._counts(match.state, lambda: Scene(match.view(None), match.seats, cache=session.cache))
        return markup.sheet(session, self._progress, self._planner.invitation, counts)

    # The scratch copy

    def _open(self, kind: type[Scratch], seat: int | None, *, by_board: bool = False) -> None:
        session, planner = self._session, self._planner
        # At a shared screen, a copy shows no secret that the game itself is not showing.
        knows = len(session.here) == 1 or (planner.shows_secrets and seat == session.actor)
        scratch = kind(session.position, planner, seat, knows, roundhouse.fresh_seed())
        screen = planner.screen() if scratch.is_plan else self._game.screen()
        self.pad = Scratchpad(self._browser, session, scratch, screen, self._draw)
        plan = None if seat is None else self._plans.of(seat)
        self._opened = _Opened(session.match.state, session.actor, plan, by_board)
        self._planned, self._showing, self._stage.dialog = "", None, None
        self._stage.close_tab()
        self._browser.toast()

    def plan_from(self, intent: Intent, at: Point | None, facts: str) -> bool:
        """Begin a plan with a tap to which the real game could only answer with facts, if it can be done."""
        if self._seat is None or self._session.match.over:
            return False
        try:
            self._open(OwnMoves, self._seat, by_board=True)
            assert self.pad
            self.pad.tap(intent, at)
        except IllegalAction:
            self.close()
            return False
        self._browser.put("ticker", log.ticker(join(facts), 0))
        return True

    def draw(self) -> None:
        assert self.pad
        session, scratch = self._session, self.pad.scratch
        has_moved_on = session.match.state is not self._opened.state
        is_called = session.actor is not None and (has_moved_on or session.actor != self._opened.actor)
        self._browser.page.setRoot(
            "scratch", " ".join(["plan" if scratch.is_plan else "line", *(["called"] if is_called else [])])
        )
        strip = markup.scratch_strip(scratch, self._planned, is_called=is_called, has_moved_on=has_moved_on)
        self._browser.put("advice", strip)
        self._browser.put("lesson")
        self.pad.draw(self._stage)

    def _leave(self) -> None:
        self.close()
        self._stage.dialog = None
        self._stage.close_tab()
        self._show()

    def _keep(self, pad: Scratchpad) -> bool:
        seat, items = pad.scratch.owner, pad.scratch.items(pad.screen.frame().draft)
        is_kept = seat is not None and self._plans.keep(seat, items)
        self._planned = "; ".join(item.label for item in items) if is_kept else ""
        return is_kept

    def _leave_with_plan(self, seat: int | None, *, is_asked: bool = False) -> None:
        """Unless the player asked to leave, a dialog says that the real game is back."""
        self._leave()
        if seat is None or not self._planned:
            self._browser.toast(_NOTHING_TO_KEEP)
            return
        session, earlier = self._session, self._opened.plan
        self._lost = (seat, earlier) if earlier else None
        whose = "your" if len(session.here) == 1 else (h("bdi", session.match.names[seat]), "’s")
        if is_asked and not earlier:
            self._browser.toast(("Kept for ", whose, f" move: {self._planned}."))
        else:
            sheet = markup.kept_sheet(whose, self._planned, earlier)
            self._stage.dialog = lambda: sheet

    def _scratch_tap(self, pad: Scratchpad, intent: Intent, at: Point | None) -> None:
        scratch = pad.scratch
        if intent is Ahead.LEAVE_SCRATCH and self._planned:
            self._leave_with_plan(scratch.owner, is_asked=True)
        elif intent is Ahead.LEAVE_SCRATCH or (
            intent is Common.CANCEL and self._opened.by_board and not scratch.owner_has_moved
        ):
            self._leave()
        elif intent is Ahead.KEEP_LINE:
            if not self._keep(pad):
                raise IllegalAction(f"{_NOTHING_TO_KEEP} {self._planner.invitation}")
            self._leave_with_plan(scratch.owner)
        else:
            self._stage.close_tab()
            if pad.tap(intent, at) and scratch.is_plan and scratch.owner is not None:
                if not self._keep(pad):
                    self._plans.put(scratch.owner, self._opened.plan)
                if scratch.is_finished:
                    self._leave_with_plan(scratch.owner)

    # Taps

    def tap(self, intent: Intent, at: Point | None) -> bool:
        """Deal with an intent if it is about planning. While a scratch copy is open, they all are."""
        match intent:
            case Do.PLAN:
                self._stage.dialog = self._sheet
            case _ if self.pad:
                try:
                    self._scratch_tap(self.pad, intent, at)
                except IllegalAction:
                    self._draw()
                    raise
            case PlanFor(seat) if seat in self._session.here:
                self._open(OwnMoves, seat)
            case Ahead.TRY_IT_OUT:
                self._open(Scratch, self._seat)
            case Ahead.SHOW_PLAN if (actor := self._session.actor) is not None and actor in self._progress:
                self._showing, self._stage.dialog = (actor, self._progress[actor].played), None
                self._stage.close_tab()
                self._show()
            case DropPlan(seat):
                plan, self._stage.dialog = self._plans.of(seat), None
                self._plans.put(seat, None)
                self._show()
                if plan:
                    self._lost = seat, plan
                    self._browser.toast(("Plan dropped.", button("Undo", Ahead.RESTORE_PLAN)))
            case Ahead.RESTORE_PLAN:
                if self._lost:
                    self._plans.put(*self._lost)
                self._lost, self._stage.dialog = None, None
                self._browser.toast()
                self._show()
            case _:
                return False
        self._draw()
        return True
