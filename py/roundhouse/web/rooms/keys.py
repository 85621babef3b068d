"""A device's key for one room: what it signs, what it checks, and the secrets that come from it."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

from roundhouse.core import saves, seals
from roundhouse.core.seats import COLOURS
from roundhouse.web.rooms.device import Network
from roundhouse.web.rooms.formats import Card, Charter, Mark, Word, as_json
from roundhouse.web.rooms.invitation import Invitation, fingerprint

Signed = TypeVar("Signed", Card, Charter, Mark, Word)
_REMEMBERED = 500


class Keys:
    def __init__(self, network: Network, invitation: Invitation, private_key: str) -> None:
        self._network, self._private_key = network, private_key
        self._tag, self._host = invitation.tag, invitation.host
        self._checked: dict[Card | Charter | Mark | Word, bool] = {}
        self.own = network.publicKey(private_key)

    def is_host(self, key: str) -> bool:
        return key.isascii() and fingerprint(key) == self._host

    def signed(self, paper: Signed) -> Signed:
        paper = paper._replace(signature=self._network.sign(self._private_key, self._text(paper)))
        self.trust([paper])
        return paper

    def trust(self, papers: Iterable[Card | Charter | Mark | Word]) -> None:
        self._checked.update(dict.fromkeys(papers, True))

    def is_signed(self, paper: Card | Charter | Mark | Word) -> bool:
        if paper not in self._checked:
            if len(self._checked) > _REMEMBERED:
                self._checked.clear()
            self._checked[paper] = self._network.verify(paper.key, self._text(paper), paper.signature)
        return self._checked[paper]

    def secret(self, use: str, number: int) -> str:
        """A seal's secret follows from the private key, so every device that has the seat has it too."""
        text = f"roundhouse seal {use} {number} {self._tag} {self._private_key}"
        return sha256(text.encode()).hexdigest()[: 2 * saves.HASH_BYTES]

    def secrets_for(self, code: str, brought: Iterable[str]) -> dict[int, str]:
        """By seat, this device's secret for the latest of the code's seals that it set."""
        own = (self.secret(use, number) for use in ("lobby", "seat") for number in range(len(COLOURS)))
        return seals.secrets_for(code, [*brought, *own])

    def _text(self, paper: Card | Charter | Mark | Word) -> str:
        return as_json([self._tag, type(paper).__name__, paper[:-1]])
