"""The docs' examples run, their links lead somewhere, and their tables agree with the code."""

import doctest
import inspect
import re
import shlex
from pathlib import Path

import pytest

import roundhouse
from roundhouse import games
from roundhouse.core import codes, saves, seats
from roundhouse.tools import arena, cli, report

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
INTERFACE = PAGES["docs/interface.md"]


def blocks(text, language):
    return "\n".join(re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL))


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if blocks(text, "pycon")])
def test_the_python_examples_run(page):
    examples = doctest.DocTestParser().get_doctest(blocks(PAGES[page], "pycon"), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert attempted
    assert not failed


@pytest.mark.parametrize(
    "example", blocks(INTERFACE, "console").split("$ roundhouse ")[1:], ids=lambda text: text[:16]
)
def test_the_command_line_examples_run(example, capsys):
    command, shown = example.split("\n", 1)
    cli.main(shlex.split(command))
    printed = "".join(capsys.readouterr())
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings_that_exist(page):
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def test_every_command_is_described_with_all_its_flags(capsys):
    def help_of(*command):
        with pytest.raises(SystemExit):
            cli.main([*command, "--help"])
        return capsys.readouterr().out

    described = dict(re.findall(r"^\| `roundhouse (\w+)(.*?)`", INTERFACE, re.MULTILINE))
    assert set(described) == set(re.findall(r"^ {4}(\w+)", help_of(), re.MULTILINE))
    for command, usage in described.items():
        assert {*re.findall(r"--[\w-]+", usage), "--help"} == set(re.findall(r"--[\w-]+", help_of(command)))


def test_every_json_key_is_described():
    told = report.as_json(roundhouse.new("europe", ["Ann", "Bo"], seed=1))
    assert [key for key in (*told, *arena.Standing._fields) if f"`{key}`" not in INTERFACE] == []


def test_all_that_the_package_exports_is_described_and_all_that_is_described_exists():
    assert [name for name in roundhouse.__all__ if not re.search(rf"[`.]{name}[`(]", INTERFACE)] == []
    match = roundhouse.new("europe", ["Ann", "Bo"], seed=1)
    for name, call in re.findall(r"`match\.(\w+)(\(.*?\))?`", INTERFACE):
        member = getattr(match, name)
        assert callable(member) == bool(call), name
        if call:
            assert re.findall(r"(\w+)(?:=\w+)?", call) == list(inspect.signature(member).parameters)


@pytest.mark.parametrize("game", games.NAMES)
def test_every_option_is_listed_with_its_values(game):
    for option in games.rules(game).about.options:
        values = ", ".join(f"`{str(value).lower()}`" for value in option.values)
        assert f"| `{game}` | `{option.key}` | {values} |" in INTERFACE


def test_europes_action_texts_are_as_the_game_writes_them():
    match = roundhouse.new("europe", ["Ann", "Bo", "Cy"], seed=7)
    state = match.state.copy()
    state.actor = 0
    cells = re.findall(r"^\| (`.*?) \|", INTERFACE.partition("## Actions as text")[2], re.MULTILINE)
    texts = re.findall(r"`(.*?)`", " ".join(cells))
    assert len(texts) > 10
    assert [str(match.game.parse(state, text)) for text in texts] == texts


def test_the_limits_of_a_code_are_those_that_are_enforced():
    stated = re.findall(
        r"^\| (?:Characters|Steps) in .* \| ([\d,]+) \|", PAGES["docs/save-format.md"], re.MULTILINE
    )
    limits = codes.LONGEST_CODE, codes.LONGEST_TEXT, saves.MOST_STEPS, seats.LONGEST_NAME
    assert stated == [f"{limit:,}" for limit in limits]


def test_europes_rules_page_gives_the_points_of_the_board_and_the_barons():
    europe, page = games.rules("europe"), PAGES["docs/rules/europe.md"]
    for each in [*europe.board.mainlines, *europe.decks.barons.values()]:
        assert re.search(rf"[>\n]{re.escape(each.name)}[:,] {each.points} points", page), each.name
