"""One version of a room's game: its moves and marks, who must have signed for them, and how it ranks.

Every device keeps the highest line that it has seen signed for, so all end with the same one.
"""

from collections.abc import Callable, Iterable
from typing import Any

from roundhouse import games
from roundhouse.core.errors import Refused
from roundhouse.core.match import Match, Step
from roundhouse.core.seats import PERSON
from roundhouse.web.rooms.formats import BOARD, OPEN, Charter, Mark, Rank, Word, as_json, digest, is_key

MOST_MARKS = 100
_ANY_PLAYER = "any"  # who vouches for a computer's moves, and for those that came by link for an open seat


class Forged(Refused):
    """A line that no honest device would have made."""


def _as_text(step: Step[Any, Any]) -> str:
    """Not the action, since a rival's secret one reads differently on each device."""
    if step.seat is not None:
        return f"{step.seat} {step.bits}"
    if step.fresh_seed is not None or not step.seals:
        return f"deal {step.fresh_seed} {step.kept}"
    return f"seal {step.seals.made[-1].seat} {step.seals.made[-1].promise}"


def first_seals(match: Match[Any, Any]) -> tuple[str, ...]:
    seals = match.steps[0].seals
    promises = {seat: seals.made[place].promise for seat, place in seals.live.items()} if seals else {}
    return tuple(digest(str(promises.get(seat))) for seat in range(len(match.seats)))


def history(match: Match[Any, Any]) -> list[str]:
    """A text for each step, which is the same on every device."""
    game, people = match.game, [(seat.name, seat.colour) for seat in match.seats]
    chosen = {o.key: match.options[o.key] for o in game.about.options if not o.is_default(match.options)}
    if game.board_bits:
        chosen[BOARD] = game.board_bits
    number = match.identity and match.identity.number
    texts = [as_json([game.about.name, game.version, chosen, people, match.seed, number])]
    texts += map(_as_text, match.steps[1:])
    if len(texts) > 1:  # until the first move, a new seal changes the set-up
        texts[1] += " ".join(first_seals(match))
    return texts


class Line:
    """It is never changed, and nor is its match. Raises Forged. Signatures are for the caller to check."""

    def __init__(self, charter: Charter, marks: Iterable[Mark], match: Match[Any, Any]) -> None:
        self.charter, self.marks, self.match = charter, tuple(marks), match
        self._history = history(match)
        self._digests: dict[int, str] = {}
        self.length = len(match.steps)
        self.holders = list(charter.holders)
        self.owners = list(charter.holders)  # for each seat, the last device that held it
        self.members = {charter.key, *filter(is_key, charter.holders)}  # every device that has had a seat
        self.needs: dict[str, int] = {}  # by key, the last step that it must have signed for
        self.people: list[tuple[int, int, str]] = []  # each person's step: its index, seat and holder
        self.forced: list[Mark] = []  # the changes that took a seat from another device
        self.turns = self.changes = 0
        self.actor: int | None = None  # the person's seat that acted last
        self.take_back: Mark | None = None  # the actor's, in this turn
        self._check_outline()
        self._follow()
        last = digest(self.digest(self.length), *first_seals(match), *(m.signature for m in self.marks))
        take_backs = self.take_back.number if self.take_back else 0
        # So an answer outranks any take-back, and a person's move outranks anything that a computer did.
        self.rank: Rank = (self.turns, take_backs, len(self.people), self.changes, self.length, last)

    def digest(self, length: int) -> str:
        if length not in self._digests:
            self._digests[length] = digest(*self._history[:length])
        return self._digests[length]

    def fits(self, signed: Charter | Word | Mark) -> bool:
        return 0 < signed.length <= self.length and self.digest(signed.length) == signed.digest

    def in_common(self, other: "Line") -> int:
        """How many steps the two share."""
        pairs = enumerate(zip(self._history, other._history, strict=False))
        return next((index for index, (one, twin) in pairs if one != twin), min(self.length, other.length))

    def movers_after(self, length: int) -> list[int]:
        return list(self.match.game.movers(self.match.steps[length - 1].state))

    def may_change(self, key: str, seat: int, holder: str) -> bool:
        """A device may take a seat that is open or was its own. Any player may open one, or fill it."""
        now = self.holders[seat]
        if is_key(holder):
            return holder == key and (now == OPEN or (not is_key(now) and self.owners[seat] == key))
        is_known = holder == OPEN or holder in games.bots(self.match.game.about.name)
        return is_known and holder != now and key in self.holders

    def can_relieve_computer(self, seat: int) -> bool:
        """Not while any device may be moving for it, or a person who answered that move could lose theirs."""
        seats, to_move = self.match.seats, self.match.to_move
        is_at_rest = to_move is not None and seats[to_move].is_person and seat not in self.match.movers
        return seats[seat].is_person or is_at_rest or not any(each.is_person for each in seats)

    def best_words(self, words: Iterable[Word], is_signed: Callable[[Word], bool]) -> dict[str, Word]:
        """For each player, the word that covers most of this line."""
        best: dict[str, Word] = {}
        for word in sorted(words, key=lambda word: -word.length):
            if word.key in self.members and word.key not in best and self.fits(word) and is_signed(word):
                best[word.key] = word
        return best

    def unsigned(self, words: dict[str, Word], trusted: int = 0) -> list[str]:
        """The keys whose word is lacking for some step after the trusted ones."""
        covered = {key: word.length for key, word in words.items()}
        covered[_ANY_PLAYER] = max(covered.values(), default=0)
        return [key for key, index in self.needs.items() if index >= max(trusted, covered.get(key, 0))]

    def _check_outline(self) -> None:
        charter, seats, seals = self.charter, len(self.match.seats), first_seals(self.match)
        lengths = [charter.length, *(mark.length for mark in self.marks)]
        if not (len(charter.holders) == len(charter.seals) == seats and self.fits(charter)):
            raise Forged("It is not the game that the host started.")
        if len(self.marks) > MOST_MARKS or lengths != sorted(lengths):
            raise Forged("Its marks are out of order.")
        if not all(mark.seat < seats and self.fits(mark) for mark in self.marks):
            raise Forged("A mark belongs to another game.")
        changed = {mark.seat for mark in self.marks if mark.length == 1 and mark.holder is not None}
        for seat, holder in enumerate(charter.holders):
            if is_key(holder) and seat not in changed and seals[seat] != charter.seals[seat]:
                raise Forged("A seal is not the one that was promised.")

    def _follow(self) -> None:
        waiting = list(reversed(self.marks))
        for index in range(self.charter.length, self.length + 1):
            changers = {}
            while waiting and waiting[-1].length == index:
                mark = waiting.pop()
                if mark.holder is None:
                    self._follow_take_back(mark)
                else:
                    self._follow_change(mark, mark.holder)
                    changers[mark.seat] = mark.key
            if index < self.length:
                self._follow_step(index, changers)
        kinds = [PERSON if holder == OPEN or is_key(holder) else holder for holder in self.holders]
        if kinds != [seat.kind for seat in self.match.seats]:
            raise Forged("A seat has changed between a person and the computer, outside the room.")

    def _follow_step(self, index: int, changers: dict[int, str]) -> None:
        step = self.match.steps[index]
        if step.seat is not None:
            signer = self.holders[step.seat]
            if signer == OPEN or is_key(signer):
                self._acts(step.seat)
                self.people.append((index, step.seat, signer))
        elif step.fresh_seed is None and step.seals:
            seal = step.seals.made[-1]
            holder = self.holders[seal.seat]
            if bool(seal.promise) != (holder == OPEN or is_key(holder)):
                raise Forged("A person’s seat is unsealed, or a computer’s is sealed.")
            signer = changers.get(seal.seat, holder)
        else:
            raise Forged("A game in a room is never dealt afresh.")
        self.needs[signer if is_key(signer) else _ANY_PLAYER] = index

    def _follow_take_back(self, mark: Mark) -> None:
        is_repeated = (
            sum((m.length, m.seat, m.holder) == (mark.length, mark.seat, None) for m in self.marks) > 1
        )
        if (
            self.holders[mark.seat] != mark.key
            or mark.seat not in self.movers_after(mark.length)
            or is_repeated
        ):
            raise Forged("Only the seat that moved can take its move back.")
        self._acts(mark.seat)
        self.take_back = mark

    def _follow_change(self, mark: Mark, holder: str) -> None:
        if mark.number != self.changes + 1 or not self.may_change(mark.key, mark.seat, holder):
            raise Forged("A seat has changed hands without leave.")
        self.changes += 1
        if is_key(self.holders[mark.seat]) and self.holders[mark.seat] != mark.key:
            self.forced.append(mark)
        self.holders[mark.seat] = holder
        if is_key(holder):
            self.owners[mark.seat] = holder
            self.members.add(holder)
        # It stands in for the seat's turn, so that what follows outranks a late move by the last holder.
        if mark.seat in self.movers_after(mark.length):
            self._acts(mark.seat)

    def _acts(self, seat: int) -> None:
        if seat != self.actor:
            self.turns, self.actor, self.take_back = self.turns + 1, seat, None
