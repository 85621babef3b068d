"""Trying a board: what is kept of each game between computers, and what the games add up to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.match import Match
from roundhouse.core.widgets import button, figure, hint, warning
from roundhouse.core.words import count, listed
from roundhouse.core.workshop import Trial, Trying
from roundhouse.games.europe.rules.actions import Action
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.screen.workshop import fields
from roundhouse.games.europe.screen.workshop.draft import Draft
from roundhouse.games.europe.screen.workshop.settings import Settings

GAMES = ("4", "10", "30")
FEWEST_WINS = 4  # before "always" is said, since fewer is too often luck


class Tally(NamedTuple):
    turns: int
    scores: list[int]
    ran_out: bool  # it ended some other way than by its empty markers
    # Whether whoever first linked the city, or claimed the mainline, went on to win; None if nobody did so.
    cities: Mapping[str, bool | None]
    mainlines: Mapping[str, bool | None]


class Use(NamedTuple):
    games: int
    wins: int

    @property
    def always_wins(self) -> bool:
        return self.wins == self.games >= FEWEST_WINS


def tally(match: Match[State, Action]) -> Tally:
    state = match.steps[-1].state
    ranking = match.game.ranking(state)

    def won(seat: int | None) -> bool | None:
        return None if seat is None else ranking[seat] == max(ranking)

    first: dict[str, int] = {}
    for step in match.steps:
        for name, lines in step.state.lines.items():
            if lines and name not in first:
                first[name] = lines[0][1].owner
    return Tally(
        state.turn,
        [sum(values) for values in zip(*(line.values for line in match.game.sheet(state)), strict=True)],
        state.last_turn is None,
        {name: won(first.get(name)) for name in state.board.cities},
        {line.name: won(seat) for line, seat in zip(state.board.mainlines, state.mainlines, strict=True)},
    )


def _tallies(trial: Trial | None) -> list[Tally]:
    return [Tally(*each) for each in trial.tallies] if trial else []


def uses(games: Sequence[Mapping[str, bool | None]]) -> dict[str, Use]:
    return {
        name: Use(sum(game[name] is not None for game in games), sum(bool(game[name]) for game in games))
        for name in (games[0] if games else ())
    }


def notes(trial: Trial | None) -> dict[str, str]:
    """For the board, by city."""
    found = uses([each.cities for each in _tallies(trial)])
    return {
        name: "wins" if use.games else "unused"
        for name, use in found.items()
        if use.always_wins or not use.games
    }


def panel(draft: Draft, settings: Settings, trial: Trial | None) -> Html:
    controls = _progress(trial) if trial and trial.is_running else _start(draft, settings)
    is_stale = trial is not None and trial.code != draft.listing.code
    return join(
        controls,
        trial is not None
        and bool(trial.tallies)
        and (is_stale and warning("The board has changed since these games began."), _report(trial)),
    )


def _start(draft: Draft, settings: Settings) -> Html:
    if not draft.most_players:
        return hint("When nothing stops play, computers can try the board here.")
    players: dict[str, Child] = {str(n): f"{n} players" for n in range(2, draft.most_players + 1)}
    return join(
        fields.switch("Players", "players", players, str(min(int(settings.players), draft.most_players))),
        fields.switch("Games", "games", {n: f"{n} games" for n in GAMES}, settings.games),
        button("Let computers play", Trying.START_TRIAL, primary=True),
    )


def _progress(trial: Trial) -> Html:
    words = f"Game {len(trial.tallies) + 1} of {trial.games}. {trial.progress}"
    bar = h("progress", value=len(trial.tallies), max=trial.games, aria_label="Games played")
    return join(h("div.fields", h("div.grow", h("p", words), bar), button("Cancel", Trying.CANCEL_TRIAL)))


def _mean(label: str, values: Sequence[int], what: str) -> Html:
    tip = f"The mean of {what}, which ran from {min(values)} to {max(values)}."
    return figure(label, f"{sum(values) / len(values):.1f}", tip)


def _findings(kind: str, taker: str, found: Mapping[str, Use]) -> Child:
    def line(title: str, names: list[str]) -> Html:
        return h("p", h("b", f"{title}: "), listed(names) or "none", ".")

    rows = (
        h("tr", h("th", h("bdi", name)), h("td", use.games), h("td", use.wins))
        for name, use in sorted(found.items(), key=lambda each: (-each[1].wins, -each[1].games))
    )
    head = h("tr", h("th", kind), h("th", "Games used"), h("th", f"{taker} won"))
    return bool(found) and h(
        "div",
        line(f"{kind} never used", [name for name, use in found.items() if not use.games]),
        line(f"{kind} that always won", [name for name, use in found.items() if use.always_wins]),
        h(
            "details",
            h("summary", f"All the {kind.lower()}"),
            h("table.keys", h("thead", head), h("tbody", rows)),
        ),
    )


def _report(trial: Trial) -> Html:
    games = _tallies(trial)
    ran_out = sum(game.ran_out for game in games)
    return join(
        h("h2", f"{count(len(games), 'game')} of {trial.players} normal computers"),
        h(
            "div.means",
            _mean("Turns", [game.turns for game in games], "the games’ lengths"),
            _mean("Winner", [max(game.scores) for game in games], "the highest scores"),
            _mean("Last place", [min(game.scores) for game in games], "the lowest scores"),
        ),
        ran_out > 0
        and warning(
            f"{count(ran_out, 'game')} ended before enough cities were empty. Try fewer markers to end."
        ),
        _findings("Cities", "First to link it", uses([game.cities for game in games])),
        _findings("Mainlines", "Its claimer", uses([game.mainlines for game in games])),
        hint(
            "A city or mainline always won if whoever linked it first won every game in which it was used, "
            f"and there were at least {FEWEST_WINS}. In a few games that can be luck."
        ),
    )
