"""Going over a finished game in the background: the people's moves and mistakes, then the computers'."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any

from roundhouse.core.match import Match
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.opinions import Mark, Opinion

MOST_TESTED = 8  # of one person's doubtful moves, the worst first


class Study:
    """It can be stopped at any point, and `go_on` takes it up there."""

    def __init__(self, match: Match[Any, Any], computer: Computer) -> None:
        self._match, self._computer = match, computer
        self.people = tuple(seat for seat, each in enumerate(match.seats) if each.is_person)
        self._computers = tuple(seat for seat in range(len(match.seats)) if seat not in self.people)
        self.chances: list[tuple[int, list[float]]] = []
        self.remarks: list[str] = []
        self.opinions: dict[int, Opinion] = {}  # by the step at which each decision begins
        self.doing, self.share = "Looking the game over", 0.0  # empty once there is no more to do
        self.has_judged_people = False
        self._reached = {self.people: 1, self._computers: 1}

    def text(self) -> str:
        """All that has been found so far."""
        found = self.chances, self.remarks, [*self.opinions.values()], [*self._reached.values()]
        return json.dumps([self._match.code(), *found, self.doing, self.share])

    def take_up(self, text: str) -> None:
        """Go on from `text`, if that is of this game."""
        with suppress(ValueError, TypeError, LookupError):
            code, chances, remarks, plain, reached, doing, share = json.loads(text)
            if code == self._match.code():
                opinions = {opinion.step: opinion for opinion in map(Opinion.read, plain)}
                self._reached = dict(zip(self._reached, reached, strict=True))
                self.chances, self.remarks, self.opinions = [*map(tuple, chances)], remarks, opinions
                if doing:
                    self.doing, self.share = doing, share

    def at(self, step: int) -> Opinion | None:
        return next((opinion for opinion in self.opinions.values() if step in opinion.steps), None)

    def of(self, seat: int) -> list[Opinion]:
        return [self.opinions[step] for step in sorted(self.opinions) if self._match.steps[step].seat == seat]

    def mistakes(self, seats: Sequence[int]) -> list[Opinion]:
        """Seat by seat, the costliest first."""
        return [
            opinion
            for seat in seats
            for opinion in sorted(self.of(seat), key=lambda opinion: -opinion.gain)
            if opinion.mark is Mark.MISTAKE
        ]

    async def go_on(self) -> AsyncIterator[None]:
        """Yields whenever there is more to show."""
        if not self.opinions:
            self.chances = await self._computer.chances(self._match)
            self.remarks = await self._computer.remarks(self._match)
            yield
        for work in self._mark(self.people), self._test_people(), self._mark(self._computers):
            async for _ in work:
                yield
        self.doing = ""
        yield

    async def _mark(self, seats: tuple[int, ...]) -> AsyncIterator[None]:
        steps = len(self._match.steps)
        while seats and self._reached[seats] < steps:
            opinion = await self._computer.next_opinion(self._match, self._reached[seats], seats)
            if opinion:
                self.opinions.setdefault(opinion.step, opinion)
            self._reached[seats] = opinion.steps.stop if opinion else steps
            self.doing = "Weighing the moves" if seats is self.people else "Weighing the computer’s moves"
            self.share = self._reached[seats] / steps
            yield

    async def _test_people(self) -> AsyncIterator[None]:
        worst = [
            opinion
            for seat in self.people
            for opinion in sorted(self.of(seat), key=lambda opinion: -opinion.loss)[:MOST_TESTED]
            if opinion.loss >= 1
        ]
        for done, opinion in enumerate(worst):
            if not opinion.test:
                self.doing, self.share = "Playing on from the doubtful moves", done / len(worst)
                yield
                await self.test(opinion)
        self.has_judged_people = True
        yield

    async def test(self, opinion: Opinion) -> None:
        self.opinions[opinion.step] = await self._computer.test(self._match, opinion)
