"""Looking back over a game: any position in it, and after the end, how it was won and lost."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from roundhouse import games
from roundhouse.core.coach import Advice
from roundhouse.core.events import Heading
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.intents import Common, Intent, Play
from roundhouse.core.screen import Scene, Sheet, Tab
from roundhouse.core.widgets import button, choice, heading, hint, icon_button, player, sentence
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import GoToMove, InReview, ShowBetter
from roundhouse.web.pages import log, score, toolbar
from roundhouse.web.pages.chart import Chart
from roundhouse.web.pages.stage import stage_for
from roundhouse.web.play import setup
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.session import Session

COSTLIEST = 3


def _better(advice: Advice) -> str:
    return f"{advice.label}, which {advice.reason}" if advice.reason else advice.label


class Review:
    """It shows only what an onlooker saw, so it gives nothing away about a game that is still going."""

    def __init__(
        self, browser: Browser, session: Session, computer: Computer, open_save: Callable[[str], None]
    ) -> None:
        self._session, self._computer, self._open_save = session, computer, open_save
        self._browser = browser
        self._match = match = session.match
        self._game = match.game.about.name
        self._screen = games.definition(self._game).screen()
        self._stage = stage_for(browser, match, self._draw)
        self._last = self._at = len(match.steps) - 1
        self._better: dict[int, Advice] = {}  # by step
        self._remarks: list[tuple[int | None, str]] = []
        self._shown: Advice | None = None
        self._chart = Chart(match)
        people = [
            i
            for i, step in enumerate(match.steps)
            if step.seat is not None and match.seats[step.seat].is_person
        ]
        self._to_judge, self._judged = people, 0
        self._judging: asyncio.Future[None] | None = None
        self._browser.page.setRoot("--pace", "1")
        if match.over:
            self._stage.dialog = self._report
            self._begin_judging()
        self._go_to(self._last)

    def close(self) -> None:
        self._stop_judging()
        self._stage.close()

    def _stop_judging(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._judging = None

    def _begin_judging(self) -> None:
        if not self._judging:
            self._judging = self._browser.later(self._judge())

    async def _judge(self) -> None:
        self._remarks = await self._computer.remarks(self._match)
        for step in self._to_judge[self._judged :]:
            if better := await self._computer.second_guess(self._match, step):
                self._better[step] = better
            self._judged += 1
            if self._stage.dialog:
                self._browser.show_sheet(self._stage.dialog())
        self._judging = None
        self._draw()

    def _go_to(self, step: int, better: Advice | None = None) -> None:
        match, step = self._match, max(0, min(step, self._last))
        events = match.steps[step].events if step == self._at + 1 and not better else ()
        self._at, self._shown = step, better
        state = match.steps[step].state
        suggestion = match.copy(step).parsed(better.actions) if better else ()
        self._screen.show(
            Scene(
                match.game.view(state, None),
                match.seats,
                events=events,
                suggestion=suggestion,
                cache=self._session.cache,
            )
        )
        self._browser.page.setRoot("moves", str(step))
        self._draw()

    def _draw(self) -> None:
        match, at, frame = self._match, self._at, self._screen.frame()
        slider = h(
            "input.grow", type="range", min=0, max=self._last, value=at, do=GoToMove(), aria_label="Move"
        )
        steppers = h(
            "div.scrub",
            icon_button("previous", "Previous move", GoToMove(at - 1), key="ArrowLeft"),
            slider,
            icon_button("next", "Next move", GoToMove(at + 1), key="ArrowRight"),
        )
        if better := self._shown:
            said: Child = (
                h("p", h("b", "Better, and shown: "), _better(better), "."),
                hint("What was played:"),
                h("div.log", log.of_steps(self._session, match.steps[at + 1 : at + 2])),
            )
        else:
            said = h("div.log", log.of_steps(self._session, match.steps[at : at + 1]))
        is_end = match.game.to_move(match.steps[at].state) is None
        buttons = join(
            button("Report", InReview.REPORT, tip="How the game was won, and the costliest moves.")
            if match.over
            else None,
            button(
                "Play on from here",
                InReview.PLAY_ON,
                why_not="The game is over here." if is_end else "",
                tip="Start a trial copy from this position, with all that is hidden dealt afresh.",
            ),
            button("Done", InReview.DONE, primary=True, tip="Back to the table."),
        )
        prompt = join(steppers, heading(None, f"Move {at} of {self._last}"), said)
        tab = Tab("Chart", lambda: self._chart.at(at), "Each player’s score over the game.")
        self._stage.show(
            replace(frame, prompt=prompt, buttons=buttons), [tab], history=toolbar.mark(self._session)
        )

    def _costliest(self, seat: int) -> Child:
        match = self._match
        steps = [step for step in self._better if match.steps[step].seat == seat]
        worst = sorted(steps, key=lambda step: -self._better[step].worth)[:COSTLIEST]

        def row(step: int) -> Html:
            better, when = (
                self._better[step],
                match.game.progress(match.game.view(match.steps[step - 1].state, None)),
            )
            cost = match.game.about.score_text(max(1, round(float(f"{better.worth:.2g}"))))
            did = next(
                (e.text for e in match.steps[step].events if e.text and not isinstance(e, Heading)), ""
            )
            words = h(
                "span.grow", f"{when}: ", sentence(did, match.seats), h("small", "Better: ", _better(better))
            )
            return choice(
                words,
                h("b.bad", f"−{cost}"),
                do=ShowBetter(step),
                tip=f"It cost about {cost}. See the better move on the board.",
            )

        return h(
            "div", h("p", player(match.seats[seat])), map(row, worst), not worst and hint("Nothing to fault.")
        )

    def _report(self) -> Sheet:
        match = self._match
        judged: Child = None
        if self._judged < len(self._to_judge):
            bar = h(
                "progress.grow", max=len(self._to_judge), value=self._judged, aria_label="Moves looked at"
            )
            judged = h(
                "div.row",
                bar,
                button("Stop", InReview.STOP_JUDGING)
                if self._judging
                else button("Carry on", InReview.JUDGE),
            )
        elif self._judged:
            people = [i for i, seat in enumerate(match.seats) if seat.is_person]
            judged = map(self._costliest, people), hint("Costs are the computer’s estimates.")
        elif not self._to_judge:
            judged = hint("Only a person’s moves are judged, and the computer has every seat.")
        body = h(
            "div.stack",
            h("h3.label", "The standings over time"),
            self._chart.at(None),
            judged and (h("h3.label", "Costliest moves"), judged),
            bool(self._remarks) and h("h3.label", "Worth noting"),
            (h("p", sentence(text, match.seats)) for _, text in self._remarks),
            h("h3.label", "Where it came from"),
            score.table(match),
            h("div.row", button("Step through the game", Common.CLOSE, primary=True)),
        )
        return Sheet("Review", body)

    def tap(self, intent: Intent, at: Point | None) -> None:
        match intent:
            case GoToMove(move):
                self._go_to(move)
            case ShowBetter(step):
                self._stage.dialog = None
                self._go_to(step - 1, self._better[step])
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
        if intent is InReview.REPORT:
            self._stage.dialog = self._report
        elif intent is InReview.STOP_JUDGING:
            self._stop_judging()
        elif intent is InReview.JUDGE:
            self._begin_judging()
        elif not self._stage.tap(intent) and not isinstance(intent, Play):
            self._screen.tap(intent, at)
