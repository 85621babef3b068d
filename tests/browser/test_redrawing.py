"""The page takes short cuts when it redraws. What it shows must be what drawing afresh would give."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from roundhouse import games
from roundhouse.tools.bench.playing import for_people
from roundhouse.tools.simulate import play_out

# How many pixels differ plainly between two screenshots.
DIFFERENCE = """async (shots) => {
  const [one, other] = await Promise.all(shots.map(async (shot) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${shot}`)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height).data;
  }));
  return one.filter((value, i) => i % 4 === 1 && Math.abs(value - other[i]) > 60).length;
}"""
WITHOUT_STILLS = """() => {
  const { order, changed } = JSON.parse(page.drawnPieces());
  document.getElementById("pieces").innerHTML = order.map((name) => changed[name]).join("");
}"""
MISSING_STILLS = """() => [...document.querySelectorAll("[marker-start]")]
  .filter((each) => !document.querySelector(each.getAttribute("marker-start").slice(4, -1))).length"""
CONTENTS = """() => [...document.querySelectorAll("#panel .log > *, #pieces > :not(:has(.news))")]
  .map((each) => each.outerHTML)"""


def late(game):
    whole = play_out(game, ["easy", "easy"], 1, {})
    return for_people(whole, len(whole.actions) // 2)


@pytest.mark.parametrize("game", ["europe", "tiles"])
def test_stills_look_like_the_drawings_that_they_stand_for(visit, game):
    page = visit(reduced_motion="reduce").join(late(game)).page
    page.mouse.move(0, 0)  # or it would light a Pasture

    def shot():
        return b64encode(page.locator("#viewport").screenshot()).decode()

    assert page.locator("#pieces [marker-start]").count() > 10
    with_stills = shot()
    page.evaluate("document.querySelectorAll('#pieces [marker-start]').forEach((each) => each.remove())")
    assert page.evaluate(DIFFERENCE, [with_stills, shot()]) > 3000
    page.evaluate(WITHOUT_STILLS)
    assert page.evaluate(DIFFERENCE, [with_stills, shot()]) < 300


def test_stills_are_let_go_when_there_are_many_but_never_while_they_show(visit):
    page = visit().join(late("tiles")).page
    page.evaluate(
        """for (let i = 0; i < 300; i++)
          page.withStills(`<!--still--><path d="M${i} 0${"h1".repeat(5000)}"/><!--/still-->`)"""
    )
    assert page.evaluate("document.getElementById('stills').innerHTML.length") < 1_400_000
    assert page.evaluate(MISSING_STILLS) == 0


def test_a_piece_that_rises_is_moved_alone_and_a_new_one_moves_none(visit):
    page = visit().join(late("tiles")).page
    draw = """([order, changed]) => {
      const [pieces, watcher] = [document.getElementById("pieces"), new MutationObserver(() => {})];
      watcher.observe(pieces, { childList: true });
      const markup = [...changed].map((name) => [name, `<g/><g id="${name}-${order}"/>`]);
      page.setPieces(JSON.stringify({ order: [...order], changed: Object.fromEntries(markup) }));
      const names = (elements) => elements.map((each) => each.dataset.piece).join("");
      const added = watcher.takeRecords().flatMap((each) => [...each.addedNodes]);
      return [names([...pieces.children]), names(added)];
    }"""
    assert page.evaluate(draw, ["abcd", "abcd"]) == ["abcd", "abcd"]
    assert page.evaluate(draw, ["bcda", "a"]) == ["bcda", "a"]
    assert page.evaluate(draw, ["ebcda", "eb"]) == ["ebcda", "e"]
    assert page.evaluate(draw, ["aebcd", "a"]) == ["aebcd", "a"]


def test_the_log_and_the_board_after_moves_are_as_a_reload_gives_them(visit):
    match = late("baron")
    visitor = visit(reduced_motion="reduce").join(match).set_pace("Instant")
    for _ in range(8):
        visitor.page.wait_for_selector("#buttons .button")
        match = visitor.saved_match()
        visitor.click("Menu")
        visitor.click("Words and keys")
        visitor.page.locator("#typed-move").fill(str(match.choose(games.bot("baron", "easy"))))
        visitor.page.keyboard.press("Enter")
        visitor.await_moves(len(match.actions) + 1)
    visitor.page.wait_for_selector("#buttons .button")
    played = visitor.page.evaluate(CONTENTS)
    assert len(played) > 60
    assert visitor.reload().page.evaluate(CONTENTS) == played


def test_a_dialog_shuts_out_the_table_until_escape_or_a_click_beside_it(visit):
    visitor = visit().join(late("tiles"))
    page = visitor.page
    for close in lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(20, 20):
        visitor.click("Menu")
        for _ in range(25):
            page.keyboard.press("Tab")
            assert not page.evaluate("!!document.activeElement.closest('#table')")
        page.locator("#sheet > .body").focus()
        close()
        expect(page.locator("#sheet")).to_be_hidden()
        expect(visitor.button("Menu")).to_be_focused()
        assert "#saved/" in page.url
