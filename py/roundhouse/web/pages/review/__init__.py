"""Looking back over a game: any position, any move's worth, and after the end, how it was won and lost."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from time import monotonic

from roundhouse import games
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, h, join
from roundhouse.core.intents import Intent, Play
from roundhouse.core.screen import Frame, Scene, Tab
from roundhouse.core.widgets import button, heading, hint, icon_button
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import InReview
from roundhouse.web.pages import log, toolbar
from roundhouse.web.pages.review import chart, marks
from roundhouse.web.pages.review.intents import GoToMove, ShowBetter, ShowMove, TryAgain
from roundhouse.web.pages.review.report import Report
from roundhouse.web.pages.review.second_try import SecondTry
from roundhouse.web.pages.stage import stage_for
from roundhouse.web.play import setup
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.opinions import Mark, Opinion
from roundhouse.web.play.session import Session
from roundhouse.web.play.study import Study

_BETWEEN_DRAWINGS = 0.4  # seconds, while the game is being gone over
_NOT_IN_A_ROOM = "In a room, moves can be asked about once the game is over."
_DONE = button("Done", InReview.DONE, primary=True, tip="Back to the table.")
_BACK = icon_button("close", "Back to the move that was made", InReview.BACK, back=True)
_KEPT = "roundhouse.review"


class Review:
    """Until the game is over it shows only what an onlooker saw, and asking about a move counts as a hint."""

    def __init__(
        self, browser: Browser, session: Session, computer: Computer, open_save: Callable[[str], None]
    ) -> None:
        self._session, self._computer, self._open_save = session, computer, open_save
        self._browser = browser
        self._match = match = session.match
        self._screen = games.definition(match.game.about.name).screen()
        self._stage = stage_for(browser, match, self._draw)
        self._last = self._at = len(match.steps) - 1
        self._study = Study(match, computer)
        if match.over:
            self._study.take_up(browser.page.keptInTab(_KEPT))
        self._report = Report(match, self._study, lambda: bool(self._judging))
        self._judging: asyncio.Future[None] | None = None
        self._asking: asyncio.Future[None] | None = None  # a question about what is shown
        self._undecided: set[int] = set()  # steps that were asked about, and are part of no decision
        self._better: Opinion | None = None  # whose best move is on the board
        self._second_try: SecondTry | None = None
        self._browser.page.setRoot("--pace", "1")
        self._browser.page.setRoot("review", "on")
        if match.over:
            self._stage.dialog = self._report.sheet
            self._begin_judging()
        self._go_to(self._last)

    def close(self) -> None:
        self._stop_judging()
        self._ask(None)
        self._browser.put("advice")
        self._browser.page.setRoot("review", "")
        self._stage.close()

    # Work in the background

    def _stop_judging(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._judging = None

    def _begin_judging(self) -> None:
        self._judging = self._judging or self._browser.later(self._judge())

    def _show_findings(self) -> None:
        if self._match.over:
            self._browser.page.keepInTab(_KEPT, self._study.text())
        self._draw()

    async def _judge(self) -> None:
        due = 0.0
        async for _ in self._study.go_on():
            if monotonic() >= due or not self._study.doing or self._study.share == 0:
                self._show_findings()
                due = monotonic() + _BETWEEN_DRAWINGS
        self._judging = None
        self._show_findings()

    def _ask(self, question: Callable[[], Awaitable[None]] | None) -> None:
        """It takes the place of any question that is still open."""

        async def answered(question: Callable[[], Awaitable[None]]) -> None:
            await question()
            self._asking = None
            self._show_findings()

        if self._asking:
            self._asking.cancel()
        self._asking = self._browser.later(answered(question)) if question else None

    async def _weigh(self, step: int) -> None:
        match, seat = self._match, self._match.steps[step].seat
        knows = match.over or self._session.here == [seat]
        if opinion := await self._computer.opinion_at(match, step, knows=knows):
            self._study.opinions.setdefault(opinion.step, opinion)
            self._at = opinion.steps[-1]
            self._show()
        else:
            self._undecided.add(step)

    async def _weigh_second_try(self, second: SecondTry) -> None:
        second.judged(await self._computer.opinion_instead(self._match, second.first.step, second.tried))

    # What is shown

    def _go_to(self, step: int, better: Opinion | None = None) -> None:
        step = max(0, min(step, self._last))
        is_next = step == self._at + 1 and not (better or self._second_try)
        self._at, self._better, self._second_try = step, better, None
        self._ask(None)
        self._show(is_next=is_next)
        self._draw()

    def _show(self, *, is_next: bool = False) -> None:
        """A move that has been weighed is shown as it was about to be made, unless it is being played out."""
        match, step, moves = self._match, self._at, self._better.best.actions if self._better else ()
        opinion = None if self._better else self._study.at(step)
        if opinion and step == opinion.steps[-1] and not (is_next and step == opinion.step):
            step, moves, is_next = opinion.step - 1, opinion.played.actions, False
        self._screen.show(
            Scene(
                match.game.view(match.steps[step].state, None),
                match.seats,
                events=match.steps[step].events if is_next else (),
                suggestion=match.copy(step).parsed(moves) if moves else (),
                cache=self._session.cache,
            )
        )
        self._browser.page.setRoot("moves", str(self._at))

    def _next_mistake(self, opinion: Opinion) -> Opinion | None:
        mistakes = self._study.mistakes(self._study.people)
        return next(iter(mistakes[mistakes.index(opinion) + 1 :]), None) if opinion in mistakes else None

    def _of_the_better_move(self, opinion: Opinion) -> tuple[Child, Child]:
        """Words, and the buttons for them."""
        following = self._next_mistake(opinion)
        words = (
            h("p.marked", marks.sign(Mark.BEST), h("b", "The best move, as the board shows it")),
            marks.move(self._session, opinion.step, opinion.best),
        )
        onward = following and button("Next mistake", ShowMove(following.step))
        return words, (button("What was played", InReview.BACK), onward)

    def _unweighed(self) -> Child:
        match, at = self._match, self._at
        if match.steps[at].seat is None:
            return None
        if self._asking:
            return hint("Thinking…")
        if at in self._undecided or (match.over and not self._study.doing):
            return hint("This was no choice of the kind that the computer weighs.")
        why_not = _NOT_IN_A_ROOM if self._session.save.room and not match.over else ""
        tip = "What it was worth, and why." + ("" if match.over else " This counts as a hint.")
        return h("div.row", button("Ask about this move", InReview.ASK, why_not=why_not, key="?", tip=tip))

    def _of_the_move(self) -> tuple[Child, Child]:
        match, at, chances = self._match, self._at, self._study.chances
        odds = bool(chances) and marks.chances(match, chart.value_at(chances, at))
        told = h("div.log", log.of_steps(self._session, match.steps[at : at + 1]))
        if not (opinion := self._study.at(at)):
            return (self._unweighed(), told, odds), None
        words = marks.verdict(opinion), marks.move(self._session, opinion.step, opinion.played), odds, told
        if opinion.mark is Mark.BEST or opinion.best.actions == opinion.played.actions:
            return words, None
        is_open = match.over and opinion.loss >= 1
        test = "Play on from both moves, many times, to see which does better."
        return words, (
            is_open and button("Try again", TryAgain(opinion.step), tip="Look for a better move."),
            button("Show best", ShowBetter(opinion.step), tip="See the computer’s move."),
            is_open
            and not opinion.test
            and button("Testing…" if self._asking else "Test it", InReview.TEST, tip=test),
        )

    def _frame(self) -> Frame:
        match, at = self._match, self._at
        slider = h("input", type="range", min=0, max=self._last, value=at, do=GoToMove(), aria_label="Move")
        steppers = h(
            "div.scrub",
            icon_button("previous", "Previous move", GoToMove(at - 1), key="ArrowLeft"),
            h("div.grow", heading(None, f"Move {at} of {self._last}"), slider),
            icon_button("next", "Next move", GoToMove(at + 1), key="ArrowRight"),
        )
        is_end = match.game.to_move(match.steps[at].state) is None
        general = join(
            match.over and button("Report", InReview.REPORT, tip="How the game was won, and the mistakes."),
            button(
                "Play on from here",
                InReview.PLAY_ON,
                why_not="The game is over here." if is_end else "",
                tip="Start a trial copy from this position, with all that is hidden dealt afresh.",
            ),
        )
        said, own = self._of_the_better_move(self._better) if self._better else self._of_the_move()
        # The pinned row has room for only one set, and the move's own buttons come first.
        prompt = join(steppers, said, bool(own) and h("div.row", general))
        return replace(self._screen.frame(), prompt=prompt, buttons=join(own or general, _DONE))

    def _draw(self) -> None:
        second, about = self._second_try, self._second_try.first if self._second_try else self._better
        at = about.step if about else self._at
        tabs = [Tab("Chart", lambda: self._report.charts(at), "The course of the game.")]
        if self._match.over:
            tabs.append(Tab("Moves", lambda: self._report.moves(at), "Every decision, with its mark."))
        frame = second.frame(self._next_mistake(second.first)) if second else self._frame()
        self._browser.put("advice", second.strip() if second else None)
        self._stage.show(frame, tabs, history=_BACK if second else toolbar.mark(self._session))

    # Taps

    def tap(self, intent: Intent, at: Point | None) -> None:
        opinions = self._study.opinions
        if isinstance(intent, ShowMove | ShowBetter | TryAgain):
            self._stage.dialog = None
            self._stage.close_tab()
        match intent:
            case GoToMove(move):
                self._go_to(move)
            case ShowMove(step):
                self._go_to(opinions[step].steps[-1])
            case ShowBetter(step):
                self._go_to(step - 1, opinions[step])
            case TryAgain(step):
                self._ask(None)
                self._at, self._better, self._second_try = (
                    step - 1,
                    None,
                    SecondTry(self._session, opinions[step]),
                )
                self._draw()
            case InReview.BACK if opinion := self._second_try.first if self._second_try else self._better:
                self._go_to(opinion.steps[-1])
            case InReview.DONE:
                self._open_save(self._session.save_id)
            case InReview.PLAY_ON:
                self._open_save(setup.trial_copy(self._session, self._at))
            case _:
                try:
                    self._other_tap(intent, at)
                finally:
                    self._draw()

    def _other_tap(self, intent: Intent, at: Point | None) -> None:
        second = self._second_try
        match intent:
            case InReview.REPORT:
                self._stage.dialog = self._report.sheet
            case InReview.STOP_JUDGING:
                self._stop_judging()
            case InReview.JUDGE:
                self._begin_judging()
            case InReview.ASK if not self._asking:
                if not self._match.over:
                    self._session.note_hint()
                self._ask(partial(self._weigh, self._at))
            case InReview.TEST if not self._asking and (opinion := self._study.at(self._at)):
                self._ask(partial(self._study.test, opinion))
            case InReview():
                pass
            case _ if self._stage.tap(intent):
                pass
            case _ if second:
                self._stage.close_tab()
                if second.tap(intent, at):
                    self._ask(partial(self._weigh_second_try, second))
            case _ if not isinstance(intent, Play):
                self._screen.tap(intent, at)
