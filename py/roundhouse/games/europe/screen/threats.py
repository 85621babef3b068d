"""The warning that a rival is one build from a mainline."""

from roundhouse.core.html import Child, h
from roundhouse.core.screen import Scene
from roundhouse.core.words import listed
from roundhouse.games.europe.analysis.mainlines import is_one_build_away
from roundhouse.games.europe.rules import turns
from roundhouse.games.europe.rules.state import State

_TIP = "One action’s track would win them this mainline. Plan has what it would cost each player."


class Threats:
    """It looks again only when track has been laid or lost, or a card taken that may be a Charter."""

    def __init__(self) -> None:
        self._looked_at: object = None
        self._near: dict[int, list[int]] = {}  # for each seat that has been asked about, the mainlines

    def _near_to(self, view: State, seat: int) -> list[int]:
        if seat not in self._near:
            lines = enumerate(zip(view.board.mainlines, view.mainlines, strict=True))
            self._near[seat] = [
                index
                for index, (line, owner) in lines
                if owner is None and is_one_build_away(view, seat, line)
            ]
        return self._near[seat]

    def warning(self, scene: Scene[State]) -> Child:
        view, lines = scene.view, scene.view.board.mainlines
        ours = scene.own_views if scene.actor is None else [scene.actor]
        if not ours or view.is_puzzle:
            return None
        if (now := (view.links, [player.cards for player in view.players])) != self._looked_at:
            self._looked_at, self._near = now, {}
        rivals: dict[int, list[str]] = {}
        for seat in view.order:
            if seat not in ours and not turns.has_finished(view, seat):
                for index in self._near_to(view, seat):
                    rivals.setdefault(index, []).append(scene.seats[seat].name)
        said = (
            f"{listed(names)} {'is' if len(names) == 1 else 'are'} one build from {lines[index].name}."
            for index, names in sorted(rivals.items())
        )
        return bool(rivals) and h("p.warning.threat", h("bdi", " ".join(said)), tip=_TIP)
