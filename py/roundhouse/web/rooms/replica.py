"""What one device knows of a room, and how a message adds to it. Nothing that arrives is trusted."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from typing import Any

import roundhouse
from roundhouse.core.errors import BadSetup, BrokenSeal
from roundhouse.core.match import Match
from roundhouse.core.seats import COLOURS
from roundhouse.web.rooms import seating
from roundhouse.web.rooms.formats import Card, Game, Message, Newer, Plan, Word, as_json
from roundhouse.web.rooms.keys import Keys
from roundhouse.web.rooms.line import MOST_MARKS, Forged, Line

MOST_CARDS = 16
MOST_HINTS = 200
_LONGEST_CARD = 3_000
_MOST_SENDERS = 24


class Replica:
    def __init__(self, keys: Keys, secrets: Iterable[str]) -> None:
        self.keys, self.secrets = keys, tuple(secrets)
        self.cards: dict[str, Card] = {}
        self.line: Line | None = None
        self.words: dict[str, Word] = {}
        self.disputed: set[str] = set()  # who has sent a move for this device that it never signed
        # A move that was taken back here may have gone by link and been answered. Then it is signed again.
        self.made: tuple[tuple[int, str], ...] = ()
        self._code = ""
        # Moves that went by link come without words. These wait until other messages bring them.
        self._unsigned: dict[str, Line] = {}
        self._heard: dict[str, Game] = {}

    @property
    def card(self) -> Card:
        return self.cards.get(self.keys.own) or Card(self.keys.own)

    @property
    def plan(self) -> Plan | None:
        return next((card.plan for key, card in self.cards.items() if self.keys.is_host(key)), None)

    @property
    def players(self) -> set[str]:
        return self.line.members if self.line else set(self.cards)

    @property
    def code(self) -> str:
        if self.line and not self._code:
            self._code = self.line.match.code()
        return self._code

    def message(self) -> Message:
        line, words = self.line, tuple(sorted(self.words.values()))
        game = Game(line.charter, self.code, line.rank, line.marks, words) if line else None
        return Message(tuple(self.cards[key] for key in sorted(self.cards)), game)

    def revise(self, **changes: Any) -> None:
        card = self.card._replace(**changes)
        if card != self.card:
            self.cards[card.key] = self.keys.signed(card._replace(serial=card.serial + 1))

    def adopt(self, line: Line) -> None:
        self.words = self._words_for(line)
        self.line, self._code = line, ""
        self.cards = {key: card for key, card in self.cards.items() if key in line.members | {self.keys.own}}
        self._unsigned = {key: each for key, each in self._unsigned.items() if each.rank > line.rank}

    def sign_for(self, line: Line) -> None:
        """Adopt a line that this device has made."""
        self.adopt(line)
        if self.keys.own in line.members:
            self.words[self.keys.own] = self.keys.signed(
                Word(self.keys.own, line.length, line.digest(line.length))
            )

    def restore(self, known: Message, match: Match[Any, Any] | None = None) -> None:
        """Take in what this device has stored, in this tab or another."""
        self.keys.trust(known.cards)
        if game := known.game:
            self.keys.trust([game.charter, *game.marks, *game.words])
            self._remember(self.keys.own, game)
            if not self.line or game.rank > self.line.rank:
                self.adopt(Line(game.charter, game.marks, match or self.replayed(game.code)))
            else:
                self.words = self._words_for(self.line)
                self._open_secrets(game)
        self._take_cards(known.cards)

    def take(self, sender: str, message: Message) -> None:
        """Raises Refused for a message that is not honest, or is from a newer release."""
        if len(message.cards) > MOST_CARDS + MOST_MARKS:
            raise Forged("It has too many cards.")
        if message.game:
            self._take_game(sender, message.game)
        self._take_cards(message.cards)

    def knows_more(self, message: Message) -> bool:
        """Whether its sender would learn something from this device."""
        if line := self.line:
            if not message.game or message.game.rank < line.rank:
                return True
            if message.game.rank > line.rank:
                return False
            if len(line.unsigned({word.key: word for word in message.game.words})) > len(
                line.unsigned(self.words)
            ):
                return True
        serials = {card.key: card.serial for card in message.cards}
        return any(self.cards[key].serial > serials.get(key, 0) for key in self.players & self.cards.keys())

    def replayed(self, code: str) -> Match[Any, Any]:
        """Only the new moves are replayed, unless the seals have changed, and with them whose secrets fit."""
        if self.line:
            with suppress(BrokenSeal):
                match = self.line.match.continued(code)
                now, before = (each.steps[-1].seals for each in (match, self.line.match))
                if (now and now.made) == (before and before.made):
                    return match
        return roundhouse.load(code, self.keys.secrets_for(code, self.secrets))

    def _take_game(self, sender: str, game: Game) -> None:
        if max(len(game.marks), len(game.words)) > MOST_MARKS:
            raise Forged("It has too many signatures.")
        is_repeat = self._heard.get(sender) == game
        if not is_repeat and (not self.line or game.rank > self.line.rank):
            self._unsigned[sender] = self._checked_line(game)
            if len(self._unsigned) > _MOST_SENDERS:
                del self._unsigned[next(iter(self._unsigned))]
        self._remember(sender, game)
        if is_repeat:
            return
        for key, line in sorted(self._unsigned.items(), key=lambda each: each[1].rank, reverse=True):
            if key in self._unsigned:
                self._consider(key, line)
        if self.line:
            self.words = self._words_for(self.line)
            if sender in self.line.members:
                self._open_secrets(game)

    def _checked_line(self, game: Game) -> Line:
        is_signed = self.keys.is_signed
        if not (self.keys.is_host(game.charter.key) and is_signed(game.charter)):
            raise Forged("Only the host can start the game.")
        if not all(map(is_signed, game.marks)) or not all(map(is_signed, game.words)):
            raise Forged("A signature is false.")
        line = Line(game.charter, game.marks, self.replayed(game.code))
        if line.rank != game.rank:
            raise Forged("It is not as far on as it claims.")
        return line

    def _consider(self, sender: str, line: Line) -> None:
        lacking = line.unsigned(self._words_for(line), self.line.in_common(line) if self.line else 0)
        if self.keys.own in lacking and sender in self.players:
            self.disputed.add(sender)
        if not lacking and not (self.line and _rewrites(line, self.line)):
            self.adopt(line)

    def _remember(self, sender: str, game: Game) -> None:
        self._heard[sender] = game
        if len(self._heard) > _MOST_SENDERS:
            del self._heard[min(self._heard, key=lambda key: key in self.players)]

    def _words_for(self, line: Line) -> dict[str, Word]:
        heard = {word for game in self._heard.values() for word in game.words}
        words, own = (
            line.best_words([*self.words.values(), *sorted(heard)], self.keys.is_signed),
            self.keys.own,
        )
        if own in line.unsigned(words):
            fitting = filter(line.fits, (Word(own, *each) for each in self.made))
            if (word := max(fitting, default=None)) and word.length > line.needs[own]:
                words[own] = self.keys.signed(word)
        return words

    def _open_secrets(self, game: Game) -> None:
        """At the end, each device's code opens that device's secret cards."""
        line = self.line
        if line and line.match.over and game.rank == line.rank and game.code != self.code:
            match = line.match.copy()
            match.learn(self.replayed(game.code))
            if match.code() != self.code:
                self.adopt(Line(line.charter, line.marks, match))

    def _take_cards(self, cards: Iterable[Card]) -> None:
        for card in cards:
            known = self.cards.get(card.key)
            if known and (card.serial, card.signature) <= (known.serial, known.signature):
                continue
            is_own = card.key == self.keys.own
            if not is_own and not self._has_room_for(card):
                continue
            is_small = len(card.wishes) <= len(COLOURS) and len(as_json(card)) <= _LONGEST_CARD
            if not is_small or not self.keys.is_signed(card):
                raise Forged("A card is false.")
            if card.plan and not self.line and self.keys.is_host(card.key):
                try:
                    seating.check(card.plan)
                except BadSetup:
                    raise Newer from None
            self.cards[card.key] = card
            if is_own and known:  # the same seat, on another device
                self.revise(hints=tuple(sorted({*card.hints, *known.hints}))[-MOST_HINTS:])

    def _has_room_for(self, card: Card) -> bool:
        if self.line:
            return card.key in self.line.members
        return card.key in self.cards or self.keys.is_host(card.key) or len(self.cards) < MOST_CARDS


def _rewrites(line: Line, current: Line) -> bool:
    """Whether a line gets ahead only by starting again, or by going back to take a seat over."""
    if line.charter != current.charter:
        return current.turns > 1  # until then, it may be the host's second tab
    common = current.in_common(line)
    turns = [key for key, _ in groupby(holder for index, _, holder in current.people if index >= common)]
    if len(turns) > 2 * len(current.holders):
        return True  # no race lasts for two rounds
    forcers = {mark.key for mark in line.forced if mark not in current.marks}
    if not forcers.intersection(turns[:-1]) or len(current.movers_after(common)) > 1:
        return False
    # Its own move has been answered. If another player has gone on from there, it was a race after all.
    return all(line.needs.get(key, 0) < common for key in current.members - forcers)
