"""The `roundhouse` command."""

import io
import json
import os
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest

import roundhouse
from roundhouse import games
from roundhouse.tools import cli
from roundhouse.tools.site import build, sources
from roundhouse.tools.site.serve import Server
from tests.core.samples import PAGE, played

CODE = played().code()
QUICK = ["simulate", "tiles", "--seats", "random,random"]
# The browser tests use the real site, which takes many seconds to make.
SITE = {"index.html": b"<p>Roundhouse", "app-0123456789/main.wasm": b"\0asm"}
SERVE = f"""
import signal, sys
from roundhouse.tools import cli
signal.signal(signal.SIGINT, signal.default_int_handler)
cli.build.site = lambda: {SITE}
sys.exit(cli.main(["serve", "--port", "0", "--no-browser", "--no-relays"]))
"""


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """What a command that succeeds prints, when run in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(build, "site", lambda: SITE)

    def printed(*arguments):
        status, (out, err) = cli.main(arguments), capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    return printed


@pytest.fixture
def refusal(run, capsys):
    """The one line that a command with bad input prints."""

    def printed(*arguments):
        status, (out, err) = cli.main(arguments), capsys.readouterr()
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return printed


@pytest.mark.parametrize("game", games.NAMES)
def test_simulate_plays_a_game_to_its_end_and_show_tells_the_same(run, game):
    told = json.loads(run("simulate", game, "--seats", "normal,normal", "--seed", "3", "--json"))
    assert (told["game"], told["seed"], told["over"], told["seats"]) == (game, 3, True, ["normal", "normal"])
    match = roundhouse.new(game, ["Ann", "Bo"], seed=3)
    for action in told["actions"]:
        match.play(action)
    assert (match.scores(), match.winners) == (told["scores"], told["winners"])
    assert json.loads(run("show", told["code"], "--json")) == told


def test_simulate_prints_one_object_a_game_with_seeds_that_count_up(run):
    first, second = run(*QUICK, "--seed", "5", "--games", "2", "--json").splitlines()
    assert json.loads(first)["seed"] == 5
    assert run(*QUICK, "--seed", "6", "--json") == second + "\n"


def test_simulate_takes_options(run):
    told = json.loads(run(*QUICK, "--seed", "1", "--option", "countryside=off", "--json"))
    assert roundhouse.load(told["code"]).options == told["options"]
    assert told["options"]["countryside"] is False


def test_simulate_names_the_seed_and_the_winner_in_one_line(run):
    (line,) = run(*QUICK, "--seed", "1").splitlines()
    assert line.startswith("Seed 1, ")
    assert "(won)" in line


def test_show_reads_a_code_a_link_a_file_or_standard_input(run, tmp_path, monkeypatch):
    (tmp_path / "our game.txt").write_text(f"Your move:\r\n{PAGE}#{CODE}\r\n", encoding="utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(CODE.encode())))
    for source in CODE, f"{PAGE}#{CODE}", "our game.txt", "-":
        told = json.loads(run("show", source, "--json"))
        assert (told["code"], told["over"], told["winners"]) == (CODE, False, [])
        assert (told["scores"], len(told["actions"])) == (played().scores(), 40)


def test_show_tells_whose_move_it_is_the_standing_and_the_latest_of_the_log(run):
    match, lines = played(), run("show", CODE).splitlines()
    assert lines[0] == f"Railways of Europe: Turn {match.state.turn}, {match.names[match.to_move]} to move"
    assert sorted(line.split()[-2] for line in lines[2:5]) == ["Ann", "Bo", "Cy"]
    assert lines[-1] == match.log()[-1]


@pytest.mark.parametrize("game", games.NAMES)
def test_show_draws_the_board_and_a_name_in_it_is_only_text(run, tmp_path, game):
    match = roundhouse.new(game, ['"/><script>李&', "Bo", "Cy"], seed=7)
    for action in played(game).actions:
        match.play(action)
    run("show", match.code(), "--svg", "board.svg")
    tags = [element.tag.rpartition("}")[2] for element in ElementTree.parse(tmp_path / "board.svg").iter()]
    assert (tags[0], "script" in tags, "path" in tags) == ("svg", False, True)


def test_a_name_that_the_terminal_cannot_show_does_not_stop_the_command():
    code = roundhouse.new("europe", ["李明", "Bo"], seed=1).code()
    command = [sys.executable, "-m", "roundhouse", "show", code]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"?? (person)" in done.stdout


def test_the_last_seed_can_be_played(run):
    for command in "simulate", "arena":
        told = run(command, *QUICK[1:], "--seed", str(2**64 - 1), "--games", "1", "--json")
        assert json.loads(told)["seed"] == 2**64 - 1


def test_show_never_draws_over_the_game_that_it_read(refusal, tmp_path, monkeypatch):
    save = tmp_path / "game.txt"
    save.write_text(CODE)
    (tmp_path / "soft").symlink_to(save)
    (tmp_path / "hard").hardlink_to(save)
    for target in "game.txt", str(save), "soft", "hard":
        assert "the saved game itself" in refusal("show", "./game.txt", "--svg", target)
    with save.open() as redirected:
        monkeypatch.setattr(sys, "stdin", redirected)
        assert "the saved game itself" in refusal("show", "-", "--svg", "game.txt")
    assert save.read_text() == CODE


@pytest.mark.parametrize(
    ("line", "status", "why"),
    [
        ("show - <&-", 2, "Standard input is closed"),
        (f"{' '.join(QUICK)} >&-", 0, ""),
        ("show missing 2>&-", 2, ""),
        (f"show {CODE} 1</dev/null", 2, "Cannot read or write"),
    ],
    ids=["no input", "no output", "no errors", "unwritable output"],
)
def test_a_closed_or_useless_stream_gives_no_traceback(line, status, why):
    done = subprocess.run(
        ["sh", "-c", f'"$0" -m roundhouse {line}', sys.executable], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (status, "", 1 if why else 0)
    assert why in done.stderr


def test_an_old_node_is_named_as_the_cause(monkeypatch):
    monkeypatch.setattr(sources, "run", lambda *_: "v16.20.2\n")
    with pytest.raises(sources.CannotBuild, match=r"Node\.js 18 or later, and this is v16\.20\.2"):
        sources.install_packages()


def test_build_writes_the_site_and_replaces_only_an_earlier_build(run, tmp_path):
    site = tmp_path / "site"
    (site / "app-aaaaaaaaaa").mkdir(parents=True)
    (site / "CNAME").write_bytes(b"mine")
    run("build", "site", "--no-relays")
    written = {
        path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()
    }
    assert written == SITE | {"CNAME": b"mine"}
    assert not (site / "app-aaaaaaaaaa").exists()


def test_build_overwrites_neither_a_file_nor_another_site(refusal, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "needs a folder" in refusal("build", "index.html")
    assert "another site" in refusal("build", ".")
    assert (tmp_path / "index.html").read_text() == "mine"


def test_serve_prints_its_address_serves_only_the_site_and_stops_at_ctrl_c():
    with subprocess.Popen([sys.executable, "-c", SERVE], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = urlsplit(next(word for word in server.stdout.readline().split() if "://" in word))
            assert address.hostname == "127.0.0.1"

            def get(path):
                connection = HTTPConnection(address.netloc, timeout=30)
                connection.request("GET", path)
                with connection.getresponse() as reply:
                    return reply.status, reply.headers.get_content_type(), reply.read()

            assert get("/?utm_source=chat") == (200, "text/html", SITE["index.html"])
            assert get("/app-0123456789/main.wasm") == (200, "application/wasm", b"\0asm")
            assert get("/pyproject.toml")[0] == 404
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0
        finally:
            server.kill()


def test_serve_says_when_its_port_is_taken(refusal):
    with Server({}) as other:
        assert "is in use" in refusal("serve", "--port", str(other.server_port), "--no-browser")


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ([], "required: COMMAND"),
        (["dance"], "invalid choice"),
        (["build"], "required: DIR"),
        (["serve", "--port", "70000"], "from 0 to 65535"),
        (["simulate", "europe"], "required: --seats"),
        (["simulate", "chess", "--seats", "random,random"], "no game called 'chess'"),
        (["simulate", "europe", "--seats", "random"], "2 to 5 players, not 1"),
        (["simulate", "europe", "--seats", "random,wizard"], "no 'wizard' player"),
        (["simulate", "europe", "--seats", "random,person"], "no 'person' player"),
        ([*QUICK, "--seed", "-1"], "--seed: must be a whole number"),
        ([*QUICK, "--seed", str(2**64)], f"from 0 to {2**64 - 1}"),
        ([*QUICK, "--seed", str(2**64 - 1), "--games", "2"], "pass the last seed"),
        (["arena", *QUICK[1:], "--seed", str(2**64 - 1)], "pass the last seed"),
        ([*QUICK, "--games", "0"], "--games: must be a whole number"),
        ([*QUICK, "--option", "fast"], "KEY=VALUE"),
        ([*QUICK, "--option", "fast=yes"], "no option 'fast'"),
        ([*QUICK, "--option", "countryside=now\nand then"], "countryside is true or false"),
        (["show", "missing.txt"], "neither a file nor"),
        (["show", "."], "directory"),
        (["show", CODE[:-1]], "cut short"),
        (["show", CODE, "--svg", "missing/board.svg"], "missing/board.svg: No such file"),
    ],
)
def test_bad_input_exits_with_2_and_one_line_that_names_the_cause(refusal, arguments, why):
    assert why in refusal(*arguments)


@pytest.mark.parametrize(
    ("content", "why"),
    [(b"", "no game code"), (bytes(range(256)), "no game code"), (b"x" * 5_000_000, "over 1,000,000")],
    ids=["empty", "binary", "huge"],
)
def test_a_file_with_no_game_in_it_is_refused(refusal, tmp_path, content, why):
    (tmp_path / "game.txt").write_bytes(content)
    assert why in refusal("show", "game.txt")
