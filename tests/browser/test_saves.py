"""Nothing that can happen to a tab or to its storage loses a game."""

import json

import pytest
from playwright.sync_api import expect

import roundhouse
from roundhouse import games
from tests.browser.games import advanced, at_an_auction

REFUSE_WRITES = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }"
SWITCH_OFF = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('off'); } })"


def shown(visitor):
    return [visitor.page.inner_text(region) for region in ("#status", "#standing", "#prompt", "#buttons")]


def downloaded(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.click(button)
    return download.value.path()


@pytest.mark.parametrize("game", games.NAMES)
def test_a_reload_or_a_closed_tab_resumes_exactly(visit, game):
    match = advanced(game, moves=25)
    visitor = visit().join(match)
    before = shown(visitor)
    assert shown(visitor.reload()) == before

    tab = visitor.another_tab()
    visitor.page.close()
    tab.open().page.get_by_text("Continue").click()
    expect(tab.page.locator("#table")).to_be_visible()
    assert shown(tab) == before
    assert tab.saved_match().code() == match.code()


def test_a_move_is_stored_before_it_is_shown(visit):
    visitor = visit().join(at_an_auction())
    visitor.page.evaluate(
        """() => {
            const store = Storage.prototype.setItem;
            window.shownWhenStored = [];
            Storage.prototype.setItem = function (...entry) {
                shownWhenStored.push(document.getElementById("prompt").innerText);
                store.apply(this, entry);
            };
        }"""
    )
    before = visitor.page.inner_text("#prompt")
    visitor.click("Bid")
    assert visitor.page.evaluate("shownWhenStored") == [before]
    assert visitor.page.inner_text("#prompt") != before


def test_a_reload_while_the_computer_thinks_gives_the_same_moves(visit):
    match = advanced(
        "europe", ["person", "normal", "normal"], until=lambda m: m.state.turn == 2 and m.to_move == 1
    )
    visitor = visit().join(match)
    visitor.reload().await_turn()
    while match.to_move != 0:
        match.play(match.choose(games.bot("europe", "normal")))
    assert visitor.saved_match().code() == match.code()


def test_a_double_tap_makes_one_move(visit):
    visitor = visit().join(match := at_an_auction(3))
    visitor.button("Pass").dblclick()
    assert len(visitor.saved_match().actions) == len(match.actions) + 1


def test_two_tabs_play_one_game_between_them(visit):
    first = visit().join(match := at_an_auction(3))
    second = first.another_tab().open(first.page.url)
    for moves, (mover, other) in enumerate([(first, second), (second, first)], len(match.actions) + 1):
        mover.click("Bid")
        other.await_moves(moves)
    assert [str(action) for action in first.saved_match().actions[-2:]] == ["bid 1000", "bid 2000"]
    assert shown(first) == shown(second)
    assert len(first.stored()) == 1


@pytest.mark.parametrize("trouble", [REFUSE_WRITES, SWITCH_OFF], ids=["full", "switched off"])
def test_without_storage_play_goes_on_with_a_warning_and_an_export(visit, trouble):
    visitor = visit()
    visitor.context.add_init_script(trouble)
    visitor.join(match := at_an_auction())
    visitor.click("Bid")
    match.play("bid 1000")
    expect(visitor.page.locator("#notices")).to_contain_text("not saving your games")
    backup = json.loads(downloaded(visitor, "Export").read_text())
    assert match.code() in [json.loads(text).get("code") for text in backup["stored"].values()]
    assert visitor.reload().moves == len(match.actions), "the address holds the game"


def test_a_damaged_or_unknown_save_harms_no_other_and_can_be_exported_or_mended(visit):
    visitor = visit().join(match := at_an_auction())
    visitor.click("Bid")
    ((key, text),) = visitor.stored().items()
    record = json.loads(text)
    damaged = json.dumps(record | {"name": "Spoilt", "code": record["code"][:-9], "updated": 1})
    unknown = json.dumps({"code": "RH9" + record["code"][3:], "name": "Future"})
    planted = {"roundhouse.game.a": damaged, "roundhouse.game.b": unknown, "roundhouse.game.c": "{\x00"}
    visitor.page.evaluate("entries => Object.assign(localStorage, entries)", planted)
    page = visitor.page
    page.get_by_role("link", name="All games").click()
    expect(page.locator("#saved .save")).to_have_count(4)

    page.locator("#saved").get_by_text("Future").click()
    expect(page.locator("#sheet")).to_contain_text("newer release")
    assert downloaded(visitor, "Export it").read_text() == unknown
    visitor.click("Close")
    page.locator("#saved").get_by_text("Spoilt").click()
    expect(page.locator("#sheet")).to_contain_text("cut short")
    visitor.click("last good move")
    mended = visitor.saved_match()
    assert mended.identity, "it is a game of its own"
    mended.identity = None
    assert mended.code() == match.code()
    assert visitor.stored().items() >= (planted | {key: text}).items()
    page.goto(f"{visitor.address}#saved/{key.rpartition('.')[2]}")
    visitor.await_moves(len(match.actions) + 1)


def test_when_python_will_not_start_the_saves_can_be_exported_and_a_retry_works(visit, host):
    visitor = visit().join(match := at_an_auction())
    whole = host.files
    host.files = {name: content for name, content in whole.items() if not name.endswith(".wasm")}
    visitor.page.reload()
    expect(visitor.page.locator("#failure")).to_contain_text("The game could not start")
    expect(visitor.page.locator("html")).to_have_attribute("data-state", "failed")
    assert roundhouse.load(downloaded(visitor, "Export saved games").read_text()).code() == match.code()
    host.files = whole
    with visitor.page.expect_navigation():
        visitor.click("Try again")
    assert visitor.ready().moves == len(match.actions)
    visitor.errors.clear()


def test_when_python_throws_the_move_is_safe_and_a_retry_works(visit):
    visitor = visit().join(match := at_an_auction())
    visitor.page.evaluate("() => { page.patch = () => { throw new Error('broken'); }; }")
    visitor.click("Bid")
    expect(visitor.page.locator("#failure")).to_contain_text("Something went wrong")
    assert "Traceback" not in visitor.page.inner_text("body")
    assert len(roundhouse.load(downloaded(visitor, "Export").read_text()).actions) > len(match.actions)
    with visitor.page.expect_navigation():
        visitor.click("Try again")
    assert visitor.ready().moves == len(match.actions) + 1


def test_games_are_renamed_deleted_with_undo_and_moved_to_another_browser_all_at_once(visit):
    one, other = at_an_auction(2), at_an_auction(3)
    visitor = visit().join(one).join(other)
    page = visitor.page
    page.get_by_role("link", name="All games").click()
    visitor.click("Rename")
    page.get_by_label("Name", exact=True).fill("<b>Friday</b>")
    visitor.click("Rename")
    expect(page.locator("#saved h3").first).to_have_text("<b>Friday</b>")
    kept = visitor.stored()
    visitor.click("Delete")
    assert len(visitor.stored()) == 1
    visitor.click("Undo")
    assert visitor.stored() == kept

    elsewhere = visit().open()
    elsewhere.page.set_input_files("input[type=file]", downloaded(visitor, "Export all games"))
    expect(elsewhere.page.locator("#saved .save")).to_have_count(2)
    assert elsewhere.stored() == kept


def test_after_a_reload_the_board_shows_before_python_has_started(visit):
    visitor = visit().join(at_an_auction())
    cities, standing = visitor.page.locator("#pieces .city").count(), visitor.page.inner_text("#standing")
    visitor.page.route("**/*.wasm", lambda route: None)
    visitor.page.reload()
    expect(visitor.page.locator("#pieces .city:visible")).to_have_count(cities)
    assert visitor.page.inner_text("#standing") == standing
    expect(visitor.page.locator("html")).to_have_attribute("data-state", "loading")


def test_at_each_kind_of_prompt_a_reload_loses_nothing_and_a_double_tap_moves_once(visit):
    phases = ("barons", "auction", "actions")
    prompts = [advanced("europe", 3, until=lambda m, p=phase: m.state.phase == p) for phase in phases]
    prompts += [advanced("tiles", 3, moves=moves) for moves in (0, 3)]
    visitor = visit().open()
    for match in prompts:
        visitor.page.evaluate("localStorage.clear()")
        before = shown(visitor.join(match))
        assert shown(visitor.reload()) == before
        advice = games.definition(match.game.about.name).coach().advise(match.view(match.to_move))[0]
        visitor.click("Hint")
        expect(visitor.page.locator("#advice")).to_contain_text(advice.label)
        if visitor.button("Show my Barons").count():
            visitor.click("Show my Barons")
            visitor.click("I am")
        visitor.page.locator("#sheet .primary, #buttons .primary").last.dblclick()
        assert len(visitor.saved_match().actions) == len(match.actions) + len(advice.actions)


def test_a_double_tap_on_the_dice_does_not_also_move_the_train(visit):
    visitor = visit().join(match := advanced("baron", 3, moves=0))
    visitor.page.locator("#buttons .primary").dblclick()
    made = visitor.saved_match().actions[len(match.actions) :]
    assert made
    assert "Move" not in [type(action).__name__ for action in made]
