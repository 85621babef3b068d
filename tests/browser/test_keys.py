"""Play by keyboard alone, with the focus always in sight, and play with a screen reader."""

from playwright.sync_api import expect

from roundhouse import games
from roundhouse.core.seats import PERSON
from roundhouse.games.europe.screen.intents import PickCard
from roundhouse.games.tiles.screen.intents import Do, PickColumn
from roundhouse.web.intents import SetKeys
from tests.browser import tour
from tests.browser.games import advanced
from tests.browser.inspector import AUDIT
from tests.browser.visitor import does

# From a position of the tour: keys to press, or a control to reach by Tab and press; and the move made.
CONFIRM = "#buttons .primary"
CITY = "#prompt select", "ArrowDown", "ArrowDown", "Enter"
DECISIONS = {
    "europe": [
        ("barons", ["Enter", "#sheet .primary", "#sheet .barons .primary"], "Keep"),
        ("auction", ["ArrowUp", CONFIRM], "Bid"),
        ("auction", ["p"], "Pass"),
        ("action", ["b", *CITY, "#prompt .chips .button", "Enter"], "Build"),
        ("action", ["d", "#prompt .choice", "Enter"], "Deliver"),
        ("action", ["e", "Escape", "e", "Enter"], "Upgrade"),
        ("action", ["u", *CITY, "#prompt .tiles .button:not([aria-disabled])", CONFIRM], "Urbanize"),
        ("action", ["c", f"#sheet {does(PickCard('Tunnel Engineer'))}", "Enter"], "Take"),
    ],
    "baron": [
        ("departure", ["Enter"], "Roll"),
        ("move", ["p", "#prompt .steps .choice", CONFIRM], "Move"),
        ("region", ["#prompt .choice", "Enter"], "NameRegion"),
        ("shop", ["#prompt > .choice", "Enter"], "Buy"),
        ("sale", ["#prompt .choice", "Enter", CONFIRM], "Sell"),
        ("auction", ["p"], "Pass"),
    ],
}


def typist(visit):
    """Someone who has no use of the board's drawing."""
    visitor = visit(reduced_motion="reduce")
    visitor.context.add_init_script(path=AUDIT)
    visitor.context.add_init_script(
        "onload = () => document.getElementById('board')?.toggleAttribute('hidden')"
    )
    return visitor


def press(page, key):
    page.keyboard.press(key)
    assert not page.evaluate("audit.focus()"), f"after {key}"


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
            return
        # From the last control, Tab goes to the browser's own.
        page.keyboard.press("Tab")
        assert not page.evaluate("document.activeElement === document.body ? [] : audit.focus()")
    raise AssertionError(f"Tab does not reach {selector}")


def use(page, step):
    """Press a key, or go to a control and press it. A list is left for the keys that follow."""
    if step.startswith("#"):
        tab_to(page, step)
    if not step.endswith("select"):
        press(page, "Enter" if step.startswith("#") else step)


def test_a_whole_game_of_tiles_from_the_start_screen_to_the_score(visit):
    ann = typist(visit).fix_seed(1).open()
    page = ann.page
    tab_to(page, "[href='#new/tiles']")
    page.keyboard.press("Enter")
    expect(page.locator("#new-tiles h2")).to_be_focused()
    for step in "Tab", "ArrowLeft", "#new-tiles .primary":
        use(page, step)
    press(page, "/")
    expect(page.locator("#sheet .keys tr").first).to_contain_text("1 Column 1")
    for columns, then in (3, "#tools .skip"), (0, "/"):  # with the single keys switched off, then on again
        for step in f"#sheet {does(SetKeys)}", "Escape", "1":
            use(page, step)
        expect(page.locator("#prompt button.column")).to_have_count(columns)
        use(page, then)
    press(page, "Escape")
    for _ in range(100):
        if not ann.await_turn():
            break
        offered = page.eval_on_selector_all(
            "#controls [data-do]:not([aria-disabled])", "all => all.map((each) => each.dataset.do)"
        )
        keys = {PickColumn(0): ["1"], Do.NEXT_PLACE: ["ArrowRight", "Enter"], Do.DISCARD: ["d"]}
        for key in next((keys[intent] for intent in keys if str(intent) in offered), ["Enter"]):
            press(page, key)
    expect(page.locator("#sheet")).to_contain_text("Final score")
    match = ann.saved_match()
    assert {type(action).__name__ for action in match.actions} >= {"Take", "Lay", "Put", "Done"}
    assert (match.over, len(match.seats)) == (True, 1)


def test_every_kind_of_decision_in_europe_and_rail_baron(visit):
    ann = typist(visit)
    for game, decisions in DECISIONS.items():
        for position, steps, kind in decisions:
            match = tour.positions(game)[position]
            tour.sit_at(ann, match)
            for step in steps:
                if ann.moves == len(match.actions):
                    use(ann.page, step)
            made = ann.saved_match().actions[len(match.actions) :]
            assert [type(action).__name__ for action in made[:1]] == [kind], steps


# What is put in the status line while no dialog is in the way, as of the last frame that was drawn.
LISTEN = """() => {
  let isCovered = false;
  const watch = () => ((isCovered = document.getElementById("sheet").open), requestAnimationFrame(watch));
  watch();
  globalThis.heard = [];
  const status = document.querySelector("#ticker[role=status]");
  new MutationObserver(() => isCovered || heard.push(status.textContent)).observe(status, {childList: true});
}"""


def test_a_screen_reader_gets_the_position_picks_and_types_moves_and_hears_them(visit):
    ann = typist(visit).open()
    page = ann.page
    page.evaluate(LISTEN)
    for game in games.NAMES:
        ended = tour.finished(game)
        last = ended.copy(len(ended.actions) - 1)
        for seat in range(len(last.seats)):
            last.hand_over(seat, PERSON)
        first = advanced(game, 3, moves=0) if game == "baron" else advanced(game, 3, moves=3, level="random")
        for match, how in (first, "Pick"), (last, "Type"):
            tour.sit_at(ann, match)
            page.keyboard.press("/")
            page.get_by_text("The board in words").click()
            lines = list(games.definition(game).guide().describe(match.view(None), match.seats))
            assert len(lines) > 4
            expect(page.locator("#sheet").get_by_role("listitem")).to_have_text(lines)
            page.evaluate("new Promise(requestAnimationFrame).then(() => (heard.length = 0))")
            if how == "Pick":
                page.get_by_label("Pick a move").select_option(move := str(next(iter(match.legal()))))
                ann.click("Play")
            else:
                page.get_by_label("Type a move").fill(move := str(ended.actions[-1]))
                page.keyboard.press("Enter")
            step = ann.saved_match().steps[len(match.steps)]
            assert str(step.action) == move
            if how == "Pick":
                said = next(event.text for event in step.events if event.text).format(*match.names)
                page.wait_for_function("said => heard.some((line) => line.includes(said))", arg=said)
        expect(page.get_by_role("dialog", name="Final score")).to_be_visible()
