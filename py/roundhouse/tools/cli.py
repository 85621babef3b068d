"""The `roundhouse` command. Bad input exits with status 2 and one line on standard error."""

import argparse
import errno
import io
import json
import os
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from tqdm import tqdm

import roundhouse
from roundhouse import games
from roundhouse.core import codes
from roundhouse.core.chance import SEED_LIMIT
from roundhouse.core.errors import BadCode, Refused
from roundhouse.core.files import text_of
from roundhouse.tools import arena, boards, relay, report
from roundhouse.tools.simulate import play_out
from roundhouse.tools.site import build, rooms
from roundhouse.tools.site.serve import Server

# A browser keeps saved games by address, so the port stays the same from one day to the next.
USUAL_PORT = 8630
_WIDEST_CHARACTER = 4  # bytes


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refused(message)


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.strip().isdecimal() or not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(
                f"must be a whole number from {lowest} to {highest}, not {text!r}"
            )
        return int(text)

    return read


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"must be KEY=VALUE, not {text!r}")
    return key.strip(), value


def _levels(text: str) -> list[str]:
    return [level.strip().lower() for level in text.split(",")]


def _serve(asked: argparse.Namespace) -> None:
    offer = rooms.from_flags(asked)
    try:
        server = Server({}, asked.port)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise Refused(f"Port {asked.port} {cause}. Choose another with --port.") from None
    with server, suppress(KeyboardInterrupt):
        server.files = rooms.offering(build.site(), offer)
        print(f"Roundhouse is at {server.address} (Ctrl-C stops it)", flush=True)
        if not asked.no_browser:
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()


def _build(asked: argparse.Namespace) -> None:
    build.build(asked.folder, asked.address, rooms.from_flags(asked))
    print(f"The site is in {asked.folder}")


def _seeds(first: int, count: int) -> range:
    if first + count > SEED_LIMIT:
        raise Refused(f"{count} games from seed {first} would pass the last seed, {SEED_LIMIT - 1}.")
    return range(first, first + count)


def _simulate(asked: argparse.Namespace) -> None:
    first = roundhouse.fresh_seed() if asked.seed is None else asked.seed
    seeds, board = _seeds(first, asked.games), boards.from_flag(asked.board)
    for seed in tqdm(seeds, unit="game", delay=2, leave=False, disable=None):
        match = play_out(asked.game, asked.seats, seed, dict(asked.option), board)
        tqdm.write(json.dumps(report.as_json(match)) if asked.json else report.as_line(match))


def _arena(asked: argparse.Namespace) -> None:
    seeds = _seeds(asked.seed, asked.games)
    results = arena.play(
        asked.game, asked.seats, seeds, dict(asked.option), asked.jobs, boards.from_flag(asked.board)
    )
    rows = arena.standings(asked.seats, results)
    whole = {"game": asked.game, "seed": asked.seed, "games": asked.games, "options": dict(asked.option)}
    if asked.board:
        whole["board"] = asked.board
    if asked.json:
        print(json.dumps(whole | {"levels": [row._asdict() for row in rows]}))
    else:
        print(arena.as_text(asked.game, seeds, rows))


def _read(source: str) -> str:
    most = _WIDEST_CHARACTER * codes.LONGEST_TEXT + 1
    if source == "-":
        if sys.stdin is None:
            raise Refused("Standard input is closed, so there is no game to read.")
        return text_of(sys.stdin.buffer.read(most))
    if os.path.exists(source):
        with open(source, "rb") as file:
            return text_of(file.read(most))
    if "RH" not in source:
        raise BadCode(f"{source[:80]!r} is neither a file nor a game's code or link.")
    return source


def _is_read_from(source: str, file: Path) -> bool:
    """By any path, link or redirection."""
    try:
        return os.path.samestat(os.stat(sys.stdin.fileno() if source == "-" else source), file.stat())
    except OSError:
        return False  # the source is a code, or the file is new


def _show(asked: argparse.Namespace) -> None:
    match = roundhouse.load(_read(asked.source))
    if asked.svg:
        if _is_read_from(asked.source, asked.svg):
            raise Refused(f"{asked.svg} is the saved game itself. Choose another file for the picture.")
        asked.svg.write_text(report.as_svg(match), encoding="utf-8")
    print(json.dumps(report.as_json(match)) if asked.json else report.as_text(match))


def _parser() -> _Parser:
    parser = _Parser(prog="roundhouse", description="Railway board games in one static page.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], None], help_: str) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=help_, description=help_)
        made.set_defaults(run=run)
        return made

    serve = command("serve", _serve, "serve the site on 127.0.0.1 and print its address")
    serve.add_argument(
        "--port", type=_whole_number(0, 65535), default=USUAL_PORT, help="0 takes any free port"
    )
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")
    rooms.add_flags(serve)

    site = command("build", _build, "write the site, for any static host")
    site.add_argument("folder", type=Path, metavar="DIR")
    site.add_argument("--address", default="", metavar="URL", help="where it will be, for link previews")
    rooms.add_flags(site)

    relaying = command("relay", lambda asked: relay.serve(asked.port), "run a relay for rooms on 127.0.0.1")
    relaying.add_argument(
        "--port", type=_whole_number(0, 65535), default=relay.USUAL_PORT, help="0 takes any free port"
    )

    simulate = command("simulate", _simulate, "play games between computer players")
    simulate.add_argument("game", metavar="GAME", help=", ".join(games.NAMES))
    simulate.add_argument("--seats", type=_levels, required=True, help="a level for each seat: normal,easy")
    simulate.add_argument(
        "--seed", type=_whole_number(0, SEED_LIMIT - 1), help="of the first game; the others count up"
    )
    simulate.add_argument("--games", type=_whole_number(1, 10**6), default=1)
    simulate.add_argument("--option", type=_option, action="append", default=[], metavar="KEY=VALUE")
    boards.add_flag(simulate)
    simulate.add_argument("--json", action="store_true", help="print one object a game")

    matches = command("arena", _arena, "measure how often each level wins, with the seats rotated")
    matches.add_argument("game", metavar="GAME", help=", ".join(games.NAMES))
    matches.add_argument("--seats", type=_levels, required=True, help="a level for each seat: hard,normal")
    matches.add_argument("--games", type=_whole_number(1, 10**6), default=200, help="200 unless given")
    matches.add_argument(
        "--seed",
        type=_whole_number(0, SEED_LIMIT - 1),
        default=0,
        help="of the first game; the others count up",
    )
    matches.add_argument("--option", type=_option, action="append", default=[], metavar="KEY=VALUE")
    matches.add_argument(
        "--jobs", type=_whole_number(1, 256), default=arena.all_cores(), help="processes; one for each core"
    )
    boards.add_flag(matches)
    matches.add_argument("--json", action="store_true", help="print one object")

    about_boards = "list, export or check the boards of Railways of Europe"
    boards.add_command(commands.add_parser("board", help=about_boards, description=about_boards))

    show = command("show", _show, "describe a saved game")
    show.add_argument("source", metavar="CODE|LINK|FILE|-")
    show.add_argument("--json", action="store_true")
    show.add_argument("--svg", type=Path, metavar="FILE", help="also draw the board")
    return parser


def _drop_output() -> None:
    """Or Python would try to write it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(arguments: Sequence[str] | None = None) -> int:
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # closed by the shell
            setattr(sys, name, io.StringIO())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be in any script, and a terminal may not
    try:
        asked = _parser().parse_args(arguments)
        asked.run(asked)
        sys.stdout.flush()
    except Refused as error:
        message = str(error)
    except BrokenPipeError:
        _drop_output()
        return 0
    except OSError as error:
        message = f"{error.filename or 'Cannot read or write'}: {error.strerror}"
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
    except KeyboardInterrupt:
        return 130
    else:
        return 0
    print(f"roundhouse: {' '.join(message.split())}", file=sys.stderr)
    return 2
