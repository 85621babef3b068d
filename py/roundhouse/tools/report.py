"""A match as the command line shows it: text, JSON or a picture."""

from typing import Any

from roundhouse import games
from roundhouse.core.drawing import document
from roundhouse.core.match import Match
from roundhouse.core.words import ordinal

_RECENT_LINES = 8


def as_json(match: Match[Any, Any]) -> dict[str, object]:
    return {
        "game": match.game.about.name,
        "version": match.game.version,
        "seed": match.seed,
        "options": match.options,
        **({"board": match.game.board_title} if match.game.board_title else {}),
        "players": match.names,
        "seats": [seat.kind for seat in match.seats],
        "progress": match.game.progress(match.view(None)),
        "to_move": match.to_move,
        "over": match.over,
        "scores": match.scores(),
        "winners": match.winners,
        "actions": [str(action) for action in match.actions],
        "code": match.code(),
    }


def as_line(match: Match[Any, Any]) -> str:
    show = match.game.about.score_text
    scores = ", ".join(
        f"{name} {show(score)}{' (won)' * (seat in match.winners)}"
        for seat, (name, score) in enumerate(zip(match.names, match.scores(), strict=True))
    )
    return f"Seed {match.seed}, {match.game.progress(match.view(None)).lower()}: {scores}"


def as_text(match: Match[Any, Any]) -> str:
    about, seat = match.game.about, match.to_move
    state = "finished" if seat is None else f"{match.names[seat]} to move"
    board = f", on {match.game.board_title}" if match.game.board_title else ""
    lines = [f"{about.title}{board}: {match.game.progress(match.view(None))}, {state}", ""]
    rows = zip(match.places(), match.seats, match.scores(), strict=True)
    for place, player, score in sorted(rows, key=lambda row: row[0]):
        lines.append(f"  {ordinal(place)}  {about.score_text(score):>8}  {player.name} ({player.kind})")
    return "\n".join([*lines, "", *match.log()[-_RECENT_LINES:]])


def as_svg(match: Match[Any, Any]) -> str:
    definition, view = games.definition(match.game.about.name), match.view(None)
    box, pieces = definition.picture(view, match.seats)
    name, draw = match.game.backdrop(view), definition.own_backdrop
    return document(
        box, draw(view) if draw and not name else definition.art().backdrops()[name], *pieces.values()
    )
