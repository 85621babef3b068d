"""The workshop, by mouse, touch and keyboard."""

import json

import pytest
from playwright.sync_api import expect

from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.designs import editions, files, packing
from tests.browser.visitor import PHONE


def boards(visitor):
    entries = visitor.page.evaluate("({...localStorage})")
    kept = (json.loads(text) for key, text in entries.items() if key.startswith("roundhouse.board."))
    return [packing.from_code(each["code"]) for each in kept if not each["deleted"]]


def design(visitor):
    (only,) = boards(visitor)
    return only


def on_screen(page, place):
    """`place` is a hex's name, or a point of the board."""
    return page.evaluate(
        """([x, y]) => {
            const layer = document.getElementById("easel-wet");
            const [box, frame] = [layer.viewBox.baseVal, layer.getBoundingClientRect()];
            const scale = frame.width / box.width;
            return [frame.left + (x - box.x) * scale, frame.top + (y - box.y) * scale];
        }""",
        list(hexes.centre(hexes.named(place)) if isinstance(place, str) else place),
    )


def stroke(page, *places, lift=True):
    page.wait_for_selector("html:not([data-guarded=tap])", state="attached")
    page.mouse.move(*on_screen(page, places[0]))
    page.mouse.down()
    for place in places[1:]:
        page.mouse.move(*on_screen(page, place))
    if lift:
        page.mouse.up()


def blank(visitor):
    visitor.open("#workshop").click("Start with open sea")
    expect(visitor.page.locator("#workshop-problems")).to_contain_text("at least two cities")
    return visitor.page


def test_a_board_is_drawn_tried_shared_and_played(visit, tmp_path):
    maker = visit()
    maker.open("#new/europe")
    assert not [url for url in maker.requests if "workshop" in url]
    page = blank(maker)
    stroke(page, "C3", "L3", "L9", "C9", "C3", lift=False)
    expect(page.locator("#easel-wet .wet")).to_be_visible()
    assert not design(maker).terrain
    page.mouse.up()
    maker.click("Fill")
    stroke(page, "F6")
    assert {hexes.named(name) for name in ("C3", "F6", "K8")} <= design(maker).terrain.keys()
    assert hexes.named("N6") not in design(maker).terrain
    maker.click("Ridge")
    stroke(page, *hexes.corners(hexes.named("G6"))[:3])
    assert len(design(maker).ridges) == 2
    page.keyboard.press("Control+z")
    assert not design(maker).ridges
    page.keyboard.press("Control+y")

    maker.click("Cities", exact=True)
    for at, name, colour in ("D4", "<b>{0}", "Red"), ("G4", "東京", "Blue"), ("E7", "Cole", "Yellow"):
        stroke(page, at)
        page.keyboard.type(name)
        maker.click(colour, exact=True)
    stroke(page, "E7", "E4")
    expect(page.locator("#workshop-problems")).to_contain_text("Cole touches <b>{0}")
    expect(page.locator("#easel-marks circle")).to_have_count(2)
    page.fill("#city-name", "東京")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_have_text("Another city is called 東京.")
    expect(page.locator("#city-name")).to_have_value("Cole")
    stroke(page, "E4", "F7")
    maker.click("Rules", exact=True)
    maker.click("Add a mainline")

    maker.click("Try it")
    maker.click("30 games")
    maker.click("Let computers play")
    expect(page.locator("#workshop-panel")).to_contain_text("Mainlines never used")
    maker.click("Cancel")
    expect(maker.button("Let computers play")).to_be_visible()

    maker.click("Share")
    link = page.input_value("#link")
    with page.expect_download() as saved:
        maker.click("Save as a file")
    saved.value.save_as(file := tmp_path / "board.toml")

    friend = visit().open(link)
    expect(friend.page.locator("#workshop-title")).to_have_text("My board")
    friend.open("#").page.set_input_files("#home [type=file]", file)
    expect(friend.page.locator("#toast")).to_contain_text("already among your boards")
    assert design(friend) == design(maker)
    friend.click("Play", exact=True)
    form = friend.page.locator("#new-europe")
    expect(form.get_by_role("radio", name="My board")).to_be_checked()
    expect(form.locator("[name=players][value='4']")).to_be_hidden()
    form.get_by_text("House rules").click()
    form.get_by_label("Extra cash for").first.select_option("5000")
    expect(form.locator("[name=option-cash_4]")).to_be_hidden()
    expect(form.locator(".house-rules summary")).to_contain_text("$5,000")
    friend.click("Start the game")
    friend.await_turn()
    state = friend.saved_match().steps[0].state
    assert (state.board.city_names, state.players[0].cash) == (("<b>{0}", "東京", "Cole"), 5000)


def test_two_tabs_the_keyboard_deleting_and_a_wrong_file(visit, tmp_path):
    page = blank(first := visit())
    second = first.another_tab().open(page.url)
    second.click("Mountain")
    stroke(second.page, "B2")
    expect(page.locator("#workshop-history [aria-label=Undo]")).to_be_enabled()
    page.focus("#easel-view")
    for key in "w", "Space", "Shift+ArrowRight", "r", ".", "Space":
        page.keyboard.press(key)
    assert sorted(design(first).terrain.values()) == ["^", "~", "~"]
    assert design(first).ridges == {(hexes.named("L9"), hexes.named("L10"))}
    second.page.close()

    page.get_by_role("link", name="All boards").click()
    first.click("Delete My board")
    assert not boards(first)
    first.reload().page.get_by_text("Deleted boards (1)").click()
    first.click("Restore")
    assert len(design(first).terrain) == 3

    (wrong := tmp_path / "wrong.toml").write_text(
        files.write(editions.built_in("europe")).replace("red", "rouge")
    )
    first.open("#").page.set_input_files("#home [type=file]", wrong)
    expect(page.locator("#sheet")).to_contain_text("cities.Paris.colour")


def test_a_photograph_is_lined_up_and_traced_by_touch(visit, tmp_path):
    page = blank(visitor := visit(PHONE))
    browser = visitor.context.new_cdp_session(page)

    def touch(*moments):
        """Each moment has the place of each finger."""
        page.wait_for_selector("html:not([data-guarded=tap])", state="attached")
        for i, fingers in enumerate([*moments, []]):
            kind = "touchEnd" if not fingers else "touchMove" if i else "touchStart"
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def middle(element):
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    page.screenshot(
        path=(picture := tmp_path / "photo.png"), clip={"x": 0, "y": 0, "width": 390, "height": 300}
    )
    stored = page.evaluate("JSON.stringify(localStorage)")
    visitor.click("Photo")
    page.set_input_files("[data-photo=choose]", picture)
    visitor.click("Flat hexes")
    expect(visitor.button("Flat hexes")).to_have_attribute("aria-pressed", "true")
    x, y = middle(pin := page.locator(".pin").first)
    touch([(x, y)], [(x - 20, y + 20)], [(x - 50, y + 40)])
    assert middle(pin) == pytest.approx((x - 50, y + 40), abs=1)
    shown = page.locator("#easel-lining img").bounding_box()
    pinned = (x - 50 - shown["x"]) / shown["width"], (y + 40 - shown["y"]) / shown["width"]
    visitor.click("It lines up")

    visitor.reload()
    expect(page.locator("#easel-photo img")).to_be_visible()
    lands = page.evaluate(
        """([across, down]) => {
            const image = document.querySelector("#easel-photo img");
            const at = { x: across * image.offsetWidth, y: down * image.offsetWidth };
            const { x, y, w } = new DOMMatrix(getComputedStyle(image).transform).transformPoint(at);
            const { left, top } = image.parentNode.getBoundingClientRect();
            return [left + x / w, top + y / w];
        }""",
        list(pinned),
    )
    assert lands == pytest.approx(on_screen(page, "A1"), abs=2)
    assert page.evaluate("JSON.stringify(localStorage)") == stored

    touch([on_screen(page, "C3")], [on_screen(page, "E3")], [on_screen(page, "H3")])
    assert len(design(visitor).terrain) == 6
    width = page.locator("#easel-sheet").bounding_box()["width"]
    touch([(170, 300), (220, 300)], [(150, 300), (240, 300)], [(120, 300), (270, 300)])
    assert page.locator("#easel-sheet").bounding_box()["width"] > 2 * width
    assert len(design(visitor).terrain) == 6
