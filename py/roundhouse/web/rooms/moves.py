"""The lines that follow from what is done on this device. Each outranks the line that it came from."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import StepIn
from roundhouse.core.match import Match
from roundhouse.core.seats import PERSON
from roundhouse.web.rooms.formats import OPEN, Mark, is_key
from roundhouse.web.rooms.keys import Keys
from roundhouse.web.rooms.line import MOST_MARKS, Line


def seal_here(match: Match[Any, Any], seat: int, keys: Keys) -> None:
    """Seal the seat anew, in the open, unless this device has the secret of its seal."""
    seals = match.steps[-1].seals
    if not match.over and not (seals and match.keyring.can_move(seals, seat)):
        match.seal(seat, match.secrets.get(seat) or keys.secret("seat", seat))


def ready(match: Match[Any, Any], seat: int, keys: Keys) -> Match[Any, Any]:
    """A copy in which the seat is sealed here, and has the move."""
    match = match.copy()
    seal_here(match, seat, keys)
    if match.to_move != seat:
        match.play(StepIn(seat))
    return match


def played(line: Line, seat: int, actions: Iterable[object], keys: Keys) -> Line:
    """All of one person's actions, or IllegalAction."""
    match = ready(line.match, seat, keys)
    for action in actions:
        if match.to_move != seat:
            raise IllegalAction("It is another player’s move.")
        if str(action) != str(StepIn(seat)):
            match.play(action)
            if match.steps[-1].seat != seat:
                raise IllegalAction("Only its own device can move for a seat.")
    return Line(line.charter, [mark for mark in line.marks if not _is_spent(mark, line, seat)], match)


def _is_spent(mark: Mark, line: Line, mover: int) -> bool:
    """A take-back need not be passed on once its seat has moved again and another has answered."""
    if mark.holder is not None or mark.seat == mover or mark.length == line.length:
        return False
    is_last_there = mark == [other for other in line.marks if other.length == mark.length][-1]
    return is_last_there and line.match.steps[mark.length].seat == mark.seat


def last_own_move(line: Line, key: str, joined: Collection[int]) -> int:
    """Where the move that this device may take back begins. Raises IllegalAction if there is none."""
    match, steps = line.match, line.match.steps
    if not line.people:
        raise IllegalAction("There is nothing to take back.")
    index, seat, holder = line.people[-1]
    if holder != key or line.holders[seat] != key or line.actor != seat:
        raise IllegalAction("Another person has acted since, so there is nothing of yours to take back.")
    if any(step.reveals for step in steps[index:]) or match.over:
        raise IllegalAction("Something has been drawn or revealed since, so that cannot be taken back.")
    while index in joined and steps[index - 1].seat == seat and not steps[index - 1].reveals:
        index -= 1
    if any(mark.length > index and mark != line.take_back for mark in line.marks):
        raise IllegalAction("Another person has acted since, so there is nothing of yours to take back.")
    # Until then, nobody can tell whom the move has reached.
    if match.to_move is not None and not match.seats[match.to_move].is_person:
        raise IllegalAction("The computer is moving. Take it back in a moment.")
    return index


def taken_back(line: Line, index: int, keys: Keys) -> Line:
    seat, match, last = line.people[-1][1], line.match.copy(index - 1), line.take_back
    if match.identity:
        match.identity = match.identity._replace(take_backs=match.identity.take_backs + 1)
    # Where several move at once, a move that loses the race is played again, so nobody need wait.
    movers = line.match.movers
    offered = {other for other in movers if len(movers) == 1 and line.holders[other] != keys.own}
    waits = tuple(sorted(offered.union(last.waits if last else ())))
    mark = Mark(keys.own, index, line.digest(index), seat, last.number + 1 if last else 1, None, waits)
    kept = [
        each
        for each in line.marks
        if each != last and (each.length, each.seat, each.holder) != (index, seat, None)
    ]
    return _marked(line, kept, keys.signed(mark), match)


def handed(line: Line, seat: int, holder: str, keys: Keys) -> Line:
    match = line.match.copy()
    match.hand_over(seat, PERSON if holder == OPEN or is_key(holder) else holder)
    if is_key(holder):
        seal_here(match, seat, keys)
    mark = Mark(keys.own, line.length, line.digest(line.length), seat, line.changes + 1, holder)
    return _marked(line, line.marks, keys.signed(mark), match)


def _marked(line: Line, marks: Sequence[Mark], mark: Mark, match: Match[Any, Any]) -> Line:
    if len(marks) >= MOST_MARKS:
        raise IllegalAction(
            "This room has had as many changes as one can hold. Open a new room for the game."
        )
    return Line(line.charter, [*marks, mark], match)


def steps_by_seat(line: Line, start: int, key: str | None = None) -> dict[int, list[int]]:
    """The indices of people's steps from some point on; with a key, only of that device's."""
    found: dict[int, list[int]] = {}
    for index, seat, holder in line.people:
        if index >= start and key in (None, holder):
            found.setdefault(seat, []).append(index)
    return found


def lost_moves(old: Line, new: Line, key: str) -> dict[int, list[int]]:
    """This device's steps that the new line lacks, unless the seat has taken them back in another tab."""
    lost, mark = steps_by_seat(old, old.in_common(new), key), new.take_back
    if mark and mark not in old.marks and old.actor == mark.seat and old.turns == new.turns:
        lost.pop(mark.seat, None)
    return lost


def overtaken(old: Line, new: Line) -> Mark | None:
    """The take-back that the old line ended with, if the new one goes on without it."""
    mark = old.take_back
    if not mark or mark.length < old.in_common(new):
        return None
    unseen = (each for each in new.marks if each.holder is None and each not in old.marks)
    is_followed = any(each.seat == mark.seat and each.number > mark.number for each in unseen)
    return None if mark in new.marks or is_followed else mark


def actions_at(line: Line, indices: Iterable[int]) -> tuple[str, ...]:
    """As texts, less any stepping in."""
    actions = (line.match.steps[index].action for index in indices)
    return tuple(str(action) for action in actions if not isinstance(action, StepIn))


def first_run(line: Line, indices: Sequence[int]) -> tuple[str, ...]:
    """The actions at the first of these indices that follow one another."""
    return actions_at(line, (index for offset, index in enumerate(indices) if index == indices[0] + offset))
