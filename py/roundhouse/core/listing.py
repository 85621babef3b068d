"""A board as a list shows it, which takes none of its game's code."""

from collections.abc import Sequence
from typing import NamedTuple

from roundhouse.core.html import Html, h

UNTITLED = "Untitled board"


class Listing(NamedTuple):
    code: str
    name: str
    most_players: int  # 0 if it cannot be played on yet
    # A small picture: its viewBox, and each colour with the path data that a round pen draws in it.
    box: str = "0 0 1 1"
    strokes: Sequence[Sequence[str]] = ()

    @property
    def title(self) -> str:
        return self.name or UNTITLED

    @property
    def players(self) -> str:
        return {0: "Unfinished", 2: "2 players"}.get(self.most_players, f"2 to {self.most_players} players")

    def picture(self) -> Html:
        paths = (h("path", stroke=colour, d=data) for colour, data in self.strokes)
        return h("svg.miniature", paths, viewBox=self.box, aria_hidden="true")

    def choice(self, value: str, *, checked: bool = False) -> Html:
        """For the new-game form."""
        radio = h(
            "input", type="radio", name="board", value=value, checked=checked, data_most=self.most_players
        )
        return h("label.button", radio, self.picture(), h("bdi", self.title), h("small", self.players))
