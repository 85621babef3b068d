"""The sheet that opens the review of a finished game, and the panels beside the board."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.intents import Common
from roundhouse.core.match import Match
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, choice, explained, hint, player, sentence
from roundhouse.web.intents import InReview
from roundhouse.web.pages import score
from roundhouse.web.pages.review import chart, marks
from roundhouse.web.pages.review.intents import ShowMove, TryAgain
from roundhouse.web.play.opinions import Mark, Opinion
from roundhouse.web.play.study import Study

_LINES = "Each line is one player’s {} as the game went on, and ends in their emblem."


class Report:
    def __init__(self, match: Match[Any, Any], study: Study, is_at_work: Callable[[], bool]) -> None:
        self._match, self._study, self._is_at_work = match, study, is_at_work
        self._rows: dict[tuple[Opinion, bool], Html] = {}

    @cached_property
    def _scores(self) -> chart.Chart:
        return chart.of_scores(self._match)

    @cached_property
    def _chances(self) -> chart.Chart:
        return chart.of_chances(self._match, self._study.chances)

    @cached_property
    def _score_sheet(self) -> Html:
        return join(score.table(self._match))

    def _of_scores(self, step: int | None) -> Child:
        return (
            h("h3.label", "The standings over time"),
            self._scores.shown("Chart of the scores", _LINES.format("score"), step),
            hint("Scores as they would have stood had the game ended there, secrets aside."),
        )

    def _of_chances(self, step: int | None) -> Child:
        study = self._study
        if not study.chances:
            return None
        mistakes = [opinion.step for opinion in study.mistakes(range(len(self._match.seats)))]
        return (
            h("h3.label", "The chance of winning"),
            self._chances.shown("Chart of the chances of winning", _LINES.format("chance"), step, mistakes),
            hint(
                "As an onlooker would judge it, between players of equal skill.",
                bool(mistakes) and " Each ? is a mistake.",
            ),
        )

    def charts(self, step: int) -> Html:
        return h("div.stack", self._of_chances(step), self._of_scores(step))

    def _progress(self) -> Child:
        study = self._study
        if not study.doing:
            return None
        bar = h("progress", max=100, value=round(100 * study.share), aria_label=study.doing)
        control = (
            button("Stop", InReview.STOP_JUDGING)
            if self._is_at_work()
            else button("Carry on", InReview.JUDGE)
        )
        return h(
            "div.row",
            h("div.grow.at-work", h("small", study.doing if self._is_at_work() else "Stopped"), bar),
            control,
        )

    def moves(self, step: int) -> Html:
        def row(opinion: Opinion) -> Html:
            key = opinion, step in opinion.steps
            if key not in self._rows:
                self._rows[key] = marks.row(self._match, opinion, chosen=key[1])
            return self._rows[key]

        opinions = self._study.opinions
        return h(
            "div.stack",
            self._progress(),
            marks.legend(),
            h("div.moves", (row(opinions[each]) for each in sorted(opinions))),
        )

    def _mistake(self, opinion: Opinion) -> Html:
        cost = f"{marks.when(self._match, opinion.step)}. It cost about {opinion.test}."
        words = h("span.grow", opinion.played.label, h("small", cost))
        return h(
            "div.mistake",
            choice(marks.sign(opinion.mark), words, do=ShowMove(opinion.step), tip="See it on the board."),
            button("Try again", TryAgain(opinion.step), tip="Look for a better move in this position."),
        )

    def _mistakes(self, seat: int) -> Child:
        found = self._study.mistakes([seat])
        if not found and not self._study.has_judged_people:
            return None
        none = hint("None that playing on could confirm.")
        return h("div", h("p", player(self._match.seats[seat])), map(self._mistake, found) if found else none)

    def _tally(self, seat: int) -> Child:
        own = [opinion.mark for opinion in self._study.of(seat)]
        counts = (
            explained(
                "count", marks.MEANINGS[mark], marks.sign(mark), h("b", own.count(mark)), h("small", mark)
            )
            for mark in Mark
            if mark in own or mark is not Mark.MISTAKE or seat in self._study.people  # only theirs are tested
        )
        return h(
            "div",
            h("p", player(self._match.seats[seat])),
            h("div.mark-counts", counts) if own else hint("Not yet weighed."),
        )

    def sheet(self) -> Sheet:
        match, study = self._match, self._study
        mistakes = join(map(self._mistakes, study.people))
        body = h(
            "div.stack",
            h(
                "div.stack",
                self._of_chances(None) if len(match.seats) > 1 else self._of_scores(None),
                id="course",
            ),
            h(
                "div.stack",
                self._progress(),
                bool(mistakes) and (h("h3.label", "Mistakes"), mistakes),
                id="mistakes",
            ),
            h("h3.label", "Every move"),
            map(self._tally, range(len(match.seats))),
            len(match.seats) > 1 and self._of_scores(None),
            h(
                "div.stack",
                bool(study.remarks) and h("h3.label", "Worth noting"),
                (h("p", sentence(text, match.seats)) for text in study.remarks),
            ),
            h("h3.label", "Where it came from"),
            self._score_sheet,
            h("div.row", button("Step through the game", Common.CLOSE, primary=True)),
        )
        return Sheet("Review", body)
