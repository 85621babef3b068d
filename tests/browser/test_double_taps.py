"""A second tap never acts on what the first brought up, on a phone that does not count taps."""

from playwright.sync_api import expect

import roundhouse
from tests.browser.games import advanced, at_an_auction
from tests.browser.visitor import PHONE

# As on an older iPhone. The guard's moment is held open, so that no test depends on the machine's speed.
OLD_PHONE = """
Object.defineProperty(UIEvent.prototype, "detail", { get: () => 0 });
const kind = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "pointerType").get;
Object.defineProperty(PointerEvent.prototype, "pointerType", {
  get() { return this.type === "click" ? undefined : kind.call(this); },
});
const later = setTimeout;
globalThis.setTimeout = (work, delay, ...more) =>
  globalThis.held && delay === 400 ? held.push(work) : later(work, delay, ...more);
globalThis.answered = 0;
addEventListener("click", () => (answered += 1));
"""
TWO_TILES_AND_PAWNS = "RH100nCFBVTtW2qkIpFecXv3137UupvmRyCvlSwSLd9E2ntJv"
BUSY = """addEventListener("click", () => {
  for (const end = performance.now() + 500; performance.now() < end; );
}, { once: true, capture: true })"""


def old_phone(visit):
    visitor = visit(PHONE, reduced_motion="reduce")
    visitor.context.add_init_script(OLD_PHONE)
    return visitor


def twice(page, first, second):
    """How many of the two were answered."""
    page.wait_for_selector("html:not([data-guarded])", state="attached")
    page.evaluate("held = []; answered = 0")
    first()
    second()
    return page.evaluate("held.forEach((work) => work()); held = null; answered")


def double_tap(control):
    control.tap(trial=True)
    page, box = control.page, control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return twice(page, lambda: page.touchscreen.tap(x, y), lambda: page.touchscreen.tap(x + 6, y - 5))


def double_enter(page):
    def press():
        page.keyboard.down("Enter")
        page.keyboard.up("Enter")

    return twice(page, press, press)


def test_a_button_in_a_toast_that_comes_up_under_the_finger_is_not_pressed(visit):
    visitor = old_phone(visit).join(at_an_auction())
    page = visitor.page
    page.evaluate("document.getElementById('toast').style.animation = 'none'")
    cover = '<button class="button" style="position: fixed; inset: 0; width: 100%; margin: 0">Back</button>'
    on_click = "(html) => document.body.addEventListener('click', () => page.toast(html))"
    page.evaluate(on_click, cover)
    assert double_tap(visitor.button("Higher")) == 1


def test_at_the_table_one_move_is_made_but_steppers_zoom_and_undo_repeat(visit):
    visitor = old_phone(visit).join(match := at_an_auction(5))
    page, before = visitor.page, len(match.actions)
    assert double_tap(visitor.button("Higher")) == 2
    page.evaluate(BUSY)
    double_tap(page.locator("#buttons .primary"))
    assert [str(action) for action in visitor.saved_match().actions[before:]] == ["bid 3000"]

    page.locator("#buttons .primary").focus()
    double_enter(page)
    assert visitor.moves == before + 2
    for _ in range(3):  # held down, past the guard's moment
        page.wait_for_selector("html:not([data-guarded])", state="attached")
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert visitor.moves == before + 3

    assert double_tap(visitor.button("Undo")) == 2
    visitor.button("Higher").focus()
    assert double_enter(page) == 2
    assert double_tap(visitor.button("Whole board")) == 2
    assert double_tap(visitor.button("Menu")) == 1
    expect(page.locator("#sheet")).to_be_visible()
    assert double_tap(visitor.button("History")) == 1
    assert double_tap(visitor.button("Previous move")) == 2


def test_on_the_start_screen_its_forms_its_list_and_the_companion(visit):
    visitor = old_phone(visit)
    page = visitor.page
    for seed in 1, 2, 3:
        visitor.join(advanced("tiles", 2, moves=0, seed=seed))
    visitor.open("#")
    assert double_tap(page.locator("#saved").get_by_role("button", name="Delete").first) == 1
    expect(page.locator("#saved").get_by_role("button", name="Rename")).to_have_count(2)
    assert double_tap(page.locator("#game-tiles").get_by_role("link", name="New game")) == 1
    assert double_tap(visitor.button("Start the game")) == 1
    visitor.open("#companion/baron")
    assert double_tap(page.locator("#buttons .primary")) == 1
    page.locator("#buttons .primary").tap()
    assert double_tap(visitor.button("Undo")) == 2


def test_in_tiles_a_tile_turns_twice_but_next_does_not_go_on_to_confirm(visit):
    visitor = old_phone(visit).join(match := roundhouse.load(TWO_TILES_AND_PAWNS))
    page = visitor.page
    page.locator("#prompt button.column").first.tap()
    assert double_tap(visitor.button("Next place")) == 2
    assert double_tap(visitor.button("Turn", exact=True)) == 2
    assert double_tap(page.locator("#pieces [data-do^='tiles.TapTile']").last) == 2
    page.locator("#buttons .primary").tap()
    visitor.button("Next place").tap()
    assert double_tap(page.locator("#buttons .primary")) == 1
    assert visitor.moves == len(match.actions)
