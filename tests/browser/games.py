"""Matches in mid-play, for a visitor to be sent."""

import roundhouse
from roundhouse import Seat, games
from roundhouse.core import puzzles
from roundhouse.core.data import read_text
from roundhouse.web.play import day_results

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def advanced(game="europe", players=2, *, moves=None, until=None, seed=1, level="normal"):
    """A match between people (or seats of the given kinds) that a computer has played for a while."""
    kinds = ["person"] * players if isinstance(players, int) else players
    match = roundhouse.new(game, [Seat(*seat) for seat in zip(NAMES, kinds, strict=False)], seed=seed)
    return played_on(match, moves=moves, until=until, level=level)


def played_on(match, *, moves=None, until=None, level="normal"):
    match, bot = match.copy(), games.bot(match.game.about.name, level)
    last = None if moves is None else len(match.steps) + moves
    while not match.over and len(match.steps) != last and not (until and until(match)):
        match.play(match.choose(bot))
    return match


def at_an_auction(players=2, turn=2):
    """Europe, where one tap on Pass is a whole move."""
    return advanced("europe", players, until=lambda m: (m.state.turn, m.state.phase) == (turn, "auction"))


def puzzle_of(date):
    """As it is written in the data."""
    return puzzles.written_for(read_text("roundhouse.games.europe", puzzles.FILE), date)


def friends_result(game, date, name, level="easy"):
    """The address that a friend would share. In a puzzle, they have been greedy."""
    if read := games.definition(game).puzzle:
        puzzle = read(puzzle_of(date))
        moves = day_results.moves_of_line(puzzle, puzzle.greedy)
    else:
        moves = day_results.moves_of_match(played_on(day_results.dealt(game, date, name), level=level))
    return f"#{day_results.Go(game, date, len(name), name, 0, True, moves).address}"
