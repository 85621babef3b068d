"""The start screen and the new-game forms."""

import pytest
from playwright.sync_api import expect


def test_the_start_screen_works_before_python_and_keeps_the_choice(visit, host):
    visitor, held = visit(), []
    visitor.page.route("**/*.wasm", lambda route: held.append(route))
    visitor.page.goto(host.address)
    visitor.page.locator("#game-europe").get_by_role("link", name="New game").click()
    visitor.page.locator("#new-europe [name=name0]").fill("Early")
    visitor.click("Start the game")
    visitor.click("Start the game")
    expect(visitor.page.locator("html")).to_have_attribute("data-state", "loading")
    expect(visitor.page.get_by_role("progressbar")).to_be_visible()
    visitor.page.unroute_all(behavior="ignoreErrors")
    assert visitor.ready().saved_match().names[0] == "Early"
    assert len(visitor.stored()) == 1


@pytest.mark.parametrize(
    ("names", "cause"), [(["Ann", "Ann"], "Two players are called Ann"), ([" "], "a name")]
)
def test_a_bad_new_game_says_why_and_keeps_the_form(visit, names, cause):
    visitor = visit().open("#new/europe")
    for seat, name in enumerate(names):
        visitor.page.locator(f"#new-europe [name=name{seat}]").fill(name)
    visitor.click("Start the game")
    expect(visitor.page.locator("#error-europe")).to_contain_text(cause)
    assert not visitor.stored()
    visitor.page.locator("#new-europe [name=name0]").fill("Zed")
    expect(visitor.page.locator("#error-europe")).to_have_text("")


def test_the_form_keeps_its_choices_in_step(visit):
    page = visit().open("#new/europe").page
    page.locator("#new-europe [name=place1]").select_option("elsewhere")
    expect(page.locator("[value=worst_is_first]")).to_be_checked()
    expect(page.locator("#new-europe")).to_contain_text("For play by link we suggest")
    page.goto(page.url.replace("europe", "tiles"))
    page.locator("#new-tiles .switches summary").click()
    page.locator("[name=option-challenge][value=herds]").check()
    expect(page.locator("#new-tiles [name=players][value='1']")).to_be_checked()
    page.locator("#new-tiles [name=players][value='3']").check()
    expect(page.locator("[name=option-challenge][value=none]")).to_be_checked()
