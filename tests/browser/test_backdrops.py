"""Each board's backdrop in the page."""

from playwright.sync_api import expect

import roundhouse
from roundhouse.games.europe.drawing import layout
from tests.browser.test_offline import kept_for_offline

TERRAIN = "terrain = '''\no . ~ . o\n . ^ ~ . .\n. o . ~ -'''"
CITIES = """[cities]
"東京" = { at = "A1", colour = "red", cubes = 2 }
"<b>{0}" = { at = "E1", colour = "blue", cubes = 2 }
"Псков" = { at = "B3", colour = "yellow", cubes = 2 }"""


def game_on(board):
    return roundhouse.new("europe", ["Ann", "Bo"], 1, board=board)


def test_a_players_board_is_drawn_in_the_page_and_a_built_in_one_is_fetched_when_used(visit, host):
    visitor = visit(offline_ready=True).join(game_on("europe"))
    backdrop = visitor.page.locator("#backdrop")
    expect(backdrop).to_contain_text("EUROPE")
    assert not visitor.python("import sys; any('printing' in name for name in sys.modules)")
    kept_for_offline(visitor)
    assert not visitor.page.evaluate(
        "performance.getEntriesByType('resource').some(r => /ireland|eastern/.test(r.name))"
    )

    host.files = {}
    visitor.context.set_offline(True)
    for board, title in ("ireland", "IRELAND"), ("eastern-us", "UNITED STATES"):
        visitor.join(game_on(board))
        expect(backdrop).to_contain_text(title)
    for name in "<I>ONE", "TWO":
        visitor.join(match := game_on(f'name = "{name}"\n{TERRAIN}\n{CITIES}'))
        expect(backdrop).to_contain_text(name)
    expect(backdrop).to_have_attribute("viewBox", str(layout.of(match.state.board).box))
    visitor.reload()
    expect(backdrop).to_contain_text("TWO")
    visitor.click("Menu")
    with visitor.page.expect_download() as download:
        visitor.click("Picture")
    assert download.value.path().stat().st_size > 50_000  # the pieces alone come to far less
