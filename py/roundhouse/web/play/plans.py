"""The plans that are kept with a save, and how each one stands in the game as it now is."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from roundhouse.core.files import json_object
from roundhouse.core.planning import Item, Outlook, Planner
from roundhouse.web.play.session import Session


class Plan(NamedTuple):
    since: int  # how many steps the game had when it was made
    items: tuple[Item, ...]


class Progress(NamedTuple):
    """What is left of a plan."""

    first: Outlook
    later: Sequence[Item]
    played: int  # how many actions its seat has made since


def _plan(stored: Any) -> Plan:
    since, items = stored
    return Plan(
        max(0, int(since)),
        tuple(
            Item(str(label), tuple(map(str, moves)), tuple(map(int, figures)), int(when))
            for label, moves, figures, when in items
        ),
    )


class Plans:
    """What has been done is read from the game's history, so taking a move back brings its item back."""

    def __init__(self, session: Session, planner: Planner[Any, Any]) -> None:
        self._session, self._planner = session, planner

    def _stored(self) -> dict[str, Any]:
        return json_object(self._session.save.plans or "{}") or {}

    def of(self, seat: int) -> Plan | None:
        with suppress(KeyError, TypeError, ValueError, OverflowError):
            return _plan(self._stored()[str(seat)])
        return None

    def put(self, seat: int, plan: Plan | None) -> None:
        plans = {key: each for key, each in self._stored().items() if key != str(seat)}
        if plan:
            plans[str(seat)] = plan
        self._session.keep_plans(json.dumps(plans) if plans else "")

    def keep(self, seat: int, items: Sequence[Item]) -> bool:
        """In place of the seat's plan, unless the game has already left all of them behind."""
        match = self._session.match
        if left := self._planner.remaining(match.view(seat), seat, items, ()):
            self.put(seat, Plan(len(match.steps), tuple(left)))
        return bool(left)

    def progress(self, seat: int) -> Progress | None:
        if (plan := self.of(seat)) is None:
            return None
        try:
            return self._progress(seat, plan)
        except (ValueError, LookupError):  # what is stored can be anything, and the game matters more
            self.put(seat, None)
            return None

    def _progress(self, seat: int, plan: Plan) -> Progress | None:
        session, steps = self._session, self._session.match.steps
        if plan.since > len(steps) and not session.is_behind:  # moves have been taken back
            self.put(seat, plan := plan._replace(since=len(steps)))
        played = [step.action for step in steps[plan.since :] if step.seat == seat]
        view = session.position.view(seat)
        left = () if session.match.over else self._planner.remaining(view, seat, plan.items, played)
        if left:
            return Progress(self._planner.outlook(view, seat, left[0]), left[1:], len(played))
        if session.why_no_undo():
            self.put(seat, None)
        return None
