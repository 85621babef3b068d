"""Another try at one decision of a finished game. It is judged, and nothing is played or stored."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from roundhouse import games
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, h, join
from roundhouse.core.intents import Intent, Play
from roundhouse.core.screen import Frame, Scene
from roundhouse.core.widgets import button, heading, hint
from roundhouse.web.intents import InReview
from roundhouse.web.pages.review import marks
from roundhouse.web.pages.review.intents import ShowBetter, ShowMove, TryAgain
from roundhouse.web.play.opinions import Mark, Opinion
from roundhouse.web.play.session import Session


class SecondTry:
    def __init__(self, session: Session, first: Opinion) -> None:
        self._session, match = session, session.match
        self.first, self._state = first, match.steps[first.step - 1].state
        game, seat = match.game, match.steps[first.step].seat
        assert seat is not None
        own = {seat: game.view(self._state, seat)}
        self._scene = Scene(
            game.view(self._state, None), match.seats, seat, own_views=own, cache=session.cache
        )
        self.screen = games.definition(game.about.name).screen()
        self.screen.show(self._scene)
        self.tried: Sequence[str] = ()
        self._verdict: Child = None
        self._mark = Mark.DOUBTFUL

    def tap(self, intent: Intent, at: Point | None) -> bool:
        """Says whether it has made a move, which is then to be judged."""
        if self.tried:
            return False
        texts = [intent.move] if isinstance(intent, Play) else self.screen.tap(intent, at)
        actions: Sequence[Any] = self._session.match.copy(self.first.step - 1).parsed(texts) if texts else ()
        if actions:
            self.tried = list(map(str, actions))
            self.screen.show(replace(self._scene, actor=None, suggestion=actions))
        return bool(actions)

    def judged(self, opinion: Opinion | None) -> None:
        self._verdict = hint("The computer cannot weigh that move.")
        if opinion:
            self._mark = opinion.mark
            self._verdict = (
                marks.second_try(opinion, self.first),
                marks.move(self._session, opinion.step, opinion.played),
            )

    def strip(self) -> Child:
        """Above the game's own prompt."""
        if self.tried:
            return None
        words = h(
            "p.grow.ahead", h("b", "Find a better move"), f" than “{self.first.played.label}”.", role="status"
        )
        return words, button("Give up", ShowBetter(self.first.step), tip="See the computer’s move.")

    def frame(self, following: Opinion | None) -> Frame:
        frame, step = self.screen.frame(), self.first.step
        if not self.tried:
            return frame
        is_found = self._mark is not Mark.DOUBTFUL
        buttons = (
            button("Again", TryAgain(step), primary=not is_found, tip="Try another move."),
            self._mark is not Mark.BEST and button("Show best", ShowBetter(step)),
            button("Next mistake", ShowMove(following.step), primary=is_found)
            if following
            else button("Report", InReview.REPORT, primary=is_found),
        )
        prompt = join(heading(None, "Your second try"), self._verdict or hint("Thinking…"))
        return replace(frame, prompt=prompt, buttons=join(buttons) if self._verdict else join(), sheet=None)
