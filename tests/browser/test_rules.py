"""The rules in their sheet, on a phone."""

from playwright.sync_api import expect

from roundhouse import games
from roundhouse.tools.illustrations import FOLDER
from tests.browser.visitor import PHONE

# Names that are given twice, and references that lead nowhere or out of the sheet.
BROKEN_NAMES = """(sheet) => {
  const names = [...document.querySelectorAll("[id]")].map((each) => each.id);
  const wanted = [...sheet.innerHTML.matchAll(/(?:href="|url\\()#([\\w-]+)/g)].map((found) => found[1]);
  return [...new Set(wanted)].filter(
    (name) => !sheet.querySelector(`#${name}`) || names.indexOf(name) !== names.lastIndexOf(name));
}"""


def test_a_summary_that_fits_then_contents_that_jump_and_pictures(visit):
    visitor = visit(PHONE, reduced_motion="reduce").open()
    page, sheet = visitor.page, visitor.page.locator("#sheet")
    assert not [url for url in visitor.requests if "rules" in url]
    visitor.start("europe", ["here", "here"])
    page.wait_for_selector("#backdrop path", state="attached")
    page.evaluate("location.hash = ''")
    for game in games.NAMES:
        page.locator(f"#game-{game}").get_by_role("button", name="Rules").click()
        address = page.url
        expect(sheet.locator(".summary")).to_be_in_viewport(ratio=1)
        expect(sheet.locator(".summary")).to_contain_text("our own design")
        expect(sheet.locator(".summary h2")).to_contain_text(games.rules(game).about.title)
        expect(sheet.locator("figure > svg[role=img][aria-label] + figcaption")).to_have_count(
            len(list(FOLDER.glob(f"{game}-*.svg")))
        )
        assert sheet.evaluate(BROKEN_NAMES) == []
        part = sheet.locator("nav button").nth(4)
        heading = sheet.get_by_role("heading", name=part.inner_text(), exact=True)
        part.click()
        expect(heading).to_be_in_viewport()
        expect(heading).to_be_focused()
        assert page.url == address
        visitor.click("Close")
