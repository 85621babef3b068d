"""A link to a game on a player's own board, with house rules, in a browser that has seen neither."""

import roundhouse
from roundhouse import Seat
from roundhouse.tools.chromium import IN_PYODIDE
from tests.games.europe.boards import ISLAND

BOARD = ISLAND.replace("Norton", '"<i>{0}</i> 東"').replace("Island", "<b>Isle</b>")
RULES = {"no_barons": True, "no_cards": True, "length": "shorter", "cash_1": 10_000}


def test_the_table_and_the_rules_are_those_of_the_game(visit):
    match = roundhouse.new("europe", ["Ann", Seat("Bo", "normal")], 3, RULES, board=BOARD)
    ann = visit().join(match, [0])
    page = ann.page
    assert ann.await_turn()
    ann.click("Pass")
    assert ann.await_turn()
    page.locator(".actions [data-do='europe.build']").click()
    page.locator("#prompt select").select_option("<i>{0}</i> 東")
    page.locator("#prompt .chips .button").first.click()
    page.locator("#buttons .primary").click()
    page.get_by_text("builds <i>{0}</i> 東–").first.wait_for(state="attached")
    ann.click("Menu")
    assert "Board: <b>Isle</b>" in page.inner_text("#sheet")
    ann.click("Rules")
    page.locator("#sheet .summary").wait_for()
    summary = " ".join(page.inner_text("#sheet .summary").split())
    assert "The board is <b>Isle</b>, made by a player. House rules: it is shorter" in summary
    assert page.text_content("data[value=mainlines]") == "Port Ann–Eastby: 4 points"
    read = f"import roundhouse; roundhouse.games.rules('europe', {BOARD!r}).board_text"
    assert page.evaluate(IN_PYODIDE, read) == match.game.board_text
