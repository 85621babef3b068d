"""A puzzle at the table: the game's own controls, with the figures that matter for one turn."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.cache import Cache
from roundhouse.core.events import Event
from roundhouse.core.html import NOTHING, Child, Html, h, join
from roundhouse.core.puzzles import Line, Told, score
from roundhouse.core.screen import Frame, Scene, Tab
from roundhouse.core.seats import USUAL_NAMES, seated
from roundhouse.core.widgets import emblem, figure, hint
from roundhouse.core.words import count, listed, money, plain_number
from roundhouse.games.europe import text
from roundhouse.games.europe.drawing import faces
from roundhouse.games.europe.rules import events, network, notation, puzzle
from roundhouse.games.europe.rules.actions import Action
from roundhouse.games.europe.rules.puzzle import ACTIONS_IN_A_TURN, SOLVER
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.screen import EuropeScreen, choosing, marks

_SCORE = "The points won in this turn, less one for each bond."
_MAINLINES = "Join the two cities by a chain of your own links."
_CASH = "Money in hand. When it is short, bonds are issued for you."
_ENGINE = "The engine’s level is the most links that a cube can run."


def _prizes(view: State) -> Html:
    """All that scores besides the links of a delivery."""
    lines = (
        h("li", h("b", line.name), f": {count(line.points, 'point')}")
        for line, owner in zip(view.board.mainlines, view.mainlines, strict=True)
        if owner is None
    )
    held = [name for name in view.player.cards if not view.decks.cards[name].is_goal]
    kept = view.player.kept and hint(f"For Passenger Lines, you have delivered {listed(view.player.kept)}.")

    def shown(title: str, names: Sequence[str]) -> Child:
        cards = (faces.card(view.edition, view.decks.cards[name]) for name in names)
        return bool(names) and (h("h3", title), h("div.cards", cards))

    return h(
        "div.stack.prizes",
        None in view.mainlines and (h("h3", "Mainlines"), hint(_MAINLINES), h("ul", lines, tip=_MAINLINES)),
        shown("Goals", view.display),
        kept,
        shown("Your cards", held),
    )


class PuzzleScreen(EuropeScreen):
    def frame(self) -> Frame:
        frame, view = super().frame(), self._scene.view
        solver = view.players[SOLVER]
        bonds = f"A bond brings {money(view.edition.bond_value)} when you are short, and costs 1 point."
        status = join(
            figure("Score", plain_number(puzzle.score(view)), _SCORE),
            figure("Cash", money(solver.cash), _CASH),
            figure("Bonds", solver.bonds, bonds),
            figure("Engine", solver.engine, _ENGINE),
        )
        is_at_rest = isinstance(self._controls.mode, choosing.ChoosingAction | None)
        home = [view.board.cities[city].at for city in network.cities(view, SOLVER)]
        return replace(
            frame,
            status=status,
            standing=NOTHING,
            tabs=[Tab("Prizes", partial(_prizes, view), "The mainlines, goals and cards that can score.")],
            focus=marks.around(home) if is_at_rest and not self._scene.events else frame.focus,
            draft="",
        )


def _words(happened: Sequence[Event]) -> str:
    parts, bonds = [], 0
    for event in happened:
        match event:
            case events.Built(link=link) if link.end:
                parts.append(f"Build {link.start}–{link.end} for {money(event.price)}")
                bonds = event.bonds
            case events.Built(link=link):
                parts.append(f"Lay track from {link.start} for {money(event.price)}")
                bonds = event.bonds
            case events.Upgraded():
                parts.append(f"Upgrade to level {event.level} for {money(event.price)}")
                bonds = event.bonds
            case events.Delivered(_, route):
                parts.append(f"Deliver {route.colour} from {route.origin} to {route.hops[-1].city}")
            case events.MainlineWon():
                parts.append(f"win the mainline {event.line.name}")
            case events.GoalWon():
                parts.append(f"win {event.card.title}")
            case events.CardScored(seat=seat) if seat == SOLVER:
                parts.append(f"score {event.card.title}")
            case events.Passed():
                parts.append("Pass")
    if bonds:
        parts[0] += f", with {count(bonds, 'bond')}"
    return ", and ".join(parts)


class EuropePuzzle:
    length = ACTIONS_IN_A_TURN

    def __init__(self, written: str) -> None:
        self._start, best, greedy = puzzle.read(written)
        self.best, self.greedy = tuple(map(str, best)), tuple(map(str, greedy))
        self.check = zlib.crc32(written.encode()) & 0xFFFF
        self._cache = Cache()

    @property
    def figures(self) -> Mapping[str, str]:
        return text.figures(self._start.edition)

    def task(self) -> Child:
        colour, greedy = seated(["You"])[SOLVER].colour, score(self, self.greedy)
        sentences = (
            ("You are ", emblem(colour), f" {colour}, with ", h("b", "three actions in a row"), "."),
            "Each is to build, deliver or upgrade. Rivals stand still, and nothing is drawn.",
            (
                "Your score is the points that you win, from deliveries and Prizes, ",
                h("b", "less 1 for each bond"),
                ". Rivals’ points, and the cash that is left, do not count.",
            ),
            ("Grabbing the most at each action scores ", h("b", greedy), ". You can do better."),
        )
        return h("ul.task", (h("li", h("p", sentence)) for sentence in sentences))

    def _played(self, line: Line) -> Iterator[tuple[Action, State, Sequence[Event]]]:
        state = self._start
        for words in line:
            action = notation.parse(state, words)
            state, happened = puzzle.act(state, action)
            yield action, state, happened

    def told(self, line: Line) -> Sequence[Told]:
        told: list[Told] = []
        for _, state, happened in self._played(line):
            told.append(Told(_words(happened), puzzle.score(state) - sum(each.points for each in told)))
        return told

    def pack(self, line: Line, bits: BitWriter) -> None:
        puzzle.pack_line(self._start, [action for action, _, _ in self._played(line)], bits)

    def unpack(self, bits: BitReader) -> Line:
        return tuple(map(str, puzzle.unpack_line(self._start, bits)))

    def screen(self) -> PuzzleScreen:
        return PuzzleScreen()

    def scene(self, name: str, line: Line, *, is_new: bool = False, about_to: str = "") -> Scene[State]:
        _, view, happened = [(None, self._start, ()), *self._played(line)][-1]
        rivals = [each for each in USUAL_NAMES[1:] if each != name][: len(view.players) - 1]
        return Scene(
            view,
            seated([name, *rivals]),
            actor=None if about_to or puzzle.is_over(view) else SOLVER,
            events=happened if is_new else (),
            suggestion=[notation.parse(view, about_to)] if about_to else (),
            cache=self._cache,
        )
