"""The page: which screen the address stands for, and where each message from the browser goes."""

import json
import time
from base64 import b64decode
from contextlib import suppress
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core import daily
from roundhouse.core.errors import BadCode, BadSetup
from roundhouse.core.files import text_of
from roundhouse.core.guide import LEARNER
from roundhouse.core.match import Match
from roundhouse.core.replay import BrokenHistory
from roundhouse.core.widgets import button
from roundhouse.core.words import count
from roundhouse.web import arrivals, browser, home, setup, shelf, upkeep
from roundhouse.web.aside import Aside
from roundhouse.web.browser import Message, page
from roundhouse.web.computer import Computer
from roundhouse.web.review import Review
from roundhouse.web.shelf import Save, Shelf
from roundhouse.web.sitting import Sitting
from roundhouse.web.stage import rules_sheet
from roundhouse.web.table import Table

_NO_STORAGE = "This browser is not saving your games: its storage is full or switched off."


class Page:
    def __init__(self) -> None:
        self._shelf = Shelf(browser.Storage())
        self._forms = self._shelf.notebook("forms")
        self._computer = Computer()
        self._open: Table | Review | Aside | None = None
        self._deleted: dict[str, str] = {}
        self._is_persistent = self._has_warned = False

    def receive(self, message: Message) -> None:
        kind, text = message["type"], message["text"]
        try:
            if kind == "address":
                self.follow_address()
            elif kind == "form":
                self._submit(text, message["fields"])
            elif kind == "file":
                self._open_file(text)
            elif kind == "point" and isinstance(self._open, Table):
                self._open.point(text)
            elif kind == "storage" and isinstance(self._open, Table):
                self._open.storage_changed()
            elif kind == "storage" and not self._open:
                self._list_saves()
            elif (kind, text) == ("do", "review") and isinstance(self._open, Table):
                page.setFragment(f"review/{self._open.sitting.save_id}", False)
                self.follow_address()
            elif kind == "do" and self._open and text != "export":
                self._open.tap(text, (message["at"][0], message["at"][1]) if "at" in message else None)
            elif kind == "do":
                self._tap(*text.partition(" ")[::2])
        finally:
            if self._has_warned != self._shelf.is_failing:
                self._has_warned = self._shelf.is_failing
                page.notice("storage", _NO_STORAGE * self._has_warned, "Export", "export")

    def follow_address(self) -> None:
        fragment = page.fragment()
        place, _, rest = fragment.partition("/")
        self._leave()
        if place in ("saved", "review"):
            self._open_save(rest, review=place == "review")
        elif place == "companion" and rest in games.NAMES and (companion := games.definition(rest).companion):
            self._open = Aside(rest, companion(), self._shelf.notebook(f"{rest}-companion"))
        elif place == "new" and rest in games.NAMES:
            with suppress(ValueError, TypeError):
                page.fillForm(rest, json.dumps(json.loads(self._forms.get(rest, "{}")) | {"deal": ""}), True)
        elif place == "daily" and rest in games.NAMES:
            self._open_daily(rest)
        elif place == "learn" and rest in games.NAMES:
            self._open_first_game(rest)
        elif place in ("", "new", "companion", "daily", "learn"):
            self._go_home()
        else:
            self._open_text(fragment)

    def _leave(self) -> None:
        if isinstance(self._open, Table | Review):
            self._open.close()
        self._open = None
        browser.show_sheet(None)

    def _go_home(self) -> None:
        self._leave()
        page.setFragment("", True)
        page.setRoot("page", "home")
        page.setTitle("Roundhouse")
        self._list_saves()

    def _list_saves(self) -> None:
        saves = self._shelf.saves()
        browser.put("resume", home.resume(saves, page.cover))
        browser.put("saved", home.saved(saves, page.cover, is_safe=self._is_persistent))

    def _go_to_save(self, save_id: str, news: str = "", loaded: Match[Any, Any] | None = None) -> None:
        # A link or a form has done its work, so Back should not return to it.
        page.setFragment(f"saved/{save_id}", bool(page.fragment()))
        self._open_save(save_id, news, loaded=loaded)
        browser.later(self._ask_to_persist())

    async def _ask_to_persist(self) -> None:
        self._is_persistent = await page.askToPersist()

    def _open_save(
        self, save_id: str, news: str = "", *, review: bool = False, loaded: Match[Any, Any] | None = None
    ) -> None:
        """`loaded` saves replaying the game again, if it is the one that is stored."""
        self._leave()
        save = self._shelf.save(save_id)
        if save is None:
            self._go_home()
            why = (
                "That address is for a game saved in another browser, or deleted. To send a game, use Share."
            )
            browser.show_sheet(home.trouble(why))
            return
        try:
            match = loaded if loaded and loaded.code() == save.code else roundhouse.load(save.code)
        except BadCode as error:
            self._go_home()
            mend = bool(_last_good(save)) and button(
                "Open at its last good move", f"mend {save_id}", primary=True
            )
            browser.show_sheet(home.trouble(str(error), mend, button("Export it", f"export {save_id}")))
            return
        upkeep.turn_to(match)
        sitting = Sitting(self._shelf, save_id, save, match)
        if review:
            self._open = Review(sitting, self._computer, self._go_to_save)
        else:
            self._open = Table(sitting, self._computer, self._go_to_save, news)

    def _open_text(self, text: str) -> None:
        """A link, a code, a message with one in it, or a backup."""
        try:
            if (entries := shelf.exported(text)) is not None:
                restored = arrivals.restore(self._shelf, entries)
                self._go_home()
                browser.toast(f"Read {count(restored, 'game')} from the backup.")
                return
            match = roundhouse.load(text)
        except BadCode as error:
            self._go_home()
            browser.show_sheet(home.trouble(str(error)))
            return
        if "deal/RH" in text.replace("%2F", "/") and len(match.steps) == 1:
            self._leave()
            page.setFragment(f"new/{match.game.about.name}", bool(page.fragment()))
            page.fillForm(match.game.about.name, json.dumps(setup.fields_for_deal(match)))
            page.showAddress()
        else:
            self._go_to_save(*arrivals.receive(self._shelf, match), loaded=match)

    def _open_file(self, content: str | None) -> None:
        if content is None:
            raise BadCode("That file is far too big to be a game or a backup.")
        self._open_text(text_of(b64decode(content)))

    def _open_daily(self, game: str) -> None:
        options, today = games.rules(game).about.daily, time.strftime("%Y-%m-%d")
        if options is None:
            self._go_home()
            return
        begun = self._shelf.notebook("daily")
        date, _, save_id = begun.get(game, "").partition(" ")
        if date != today or self._shelf.save(save_id) is None:
            name = self._forms.get("own name", setup.OWN_NAME)
            match = roundhouse.new(game, [name], daily.seed_of(today), options)
            save_id = self._shelf.add(match, [0], f"Game of the day, {today}")
            begun[game] = f"{today} {save_id}"
        self._go_to_save(save_id)

    def _open_first_game(self, game: str) -> None:
        rivals, seed, options = games.definition(game).guide().FIRST_GAME
        match = roundhouse.new(game, [setup.OWN_NAME, *rivals], seed, options)
        save = Save("", here=[LEARNER], name=f"Learning {match.game.about.title}", guided=True)
        self._shelf.store_match(save_id := shelf.fresh_id(), save, match)
        self._go_to_save(save_id)

    def _submit(self, form: str, fields: setup.Fields) -> None:
        verb, _, save_id = form.partition(" ")
        if verb == "paste":
            self._open_text(fields["text"])
        elif verb == "move" and isinstance(self._open, Table):
            self._open.play_typed(fields["move"])
        elif verb == "rename" and (save := self._shelf.save(save_id)):
            save.name = " ".join(fields["name"].split())[: home.LONGEST_NAME]
            self._shelf.store(save_id, save)
            self._go_home()
        elif verb == "new":
            try:
                match, here = setup.read_form(fields)
            except BadSetup as error:
                browser.put(f"error-{fields['game']}", str(error))
                return
            browser.put(f"error-{fields['game']}")
            self._forms[fields["game"]] = json.dumps(dict(fields))
            if here:
                self._forms["own name"] = match.names[here[0]]
            self._go_to_save(self._shelf.add(match, here))

    def _tap(self, verb: str, rest: str) -> None:
        key, save = shelf.GAME + rest, self._shelf.save(rest)
        if verb == "close":
            browser.show_sheet(None)
        elif verb == "rules" and rest in games.NAMES:
            browser.later(_show_rules(rest))
        elif verb == "export" and save:
            page.download(f"roundhouse-{rest}.txt", self._shelf.get(key))
        elif verb == "export":
            page.download("roundhouse-games.json", self._shelf.export(), "application/json")
        elif verb == "rename" and save:
            browser.show_sheet(home.rename(rest, save))
        elif verb == "delete" and save:
            self._deleted[key] = self._shelf.get(key) or ""
            self._shelf.remove(key)
            self._list_saves()
            browser.toast(
                f"Deleted {save.name or save.title or 'the game'}.", button("Undo", f"restore {rest}")
            )
        elif verb == "restore" and key in self._deleted:
            self._shelf.put(key, self._deleted.pop(key))
            self._list_saves()
            browser.toast()
        elif verb == "mend" and save and (match := _last_good(save)):
            self._go_to_save(
                self._shelf.add(match, save.here, f"{save.name or match.game.about.title}, mended")
            )


def _last_good(save: Save) -> Match[Any, Any] | None:
    """As much of a damaged save as can be trusted."""
    for code in (save.code, save.previous):
        try:
            return roundhouse.load(code)
        except BrokenHistory as error:
            return error.last_good
        except BadCode:
            continue
    return None


async def _show_rules(game: str) -> None:
    browser.show_sheet(await rules_sheet(game))


def start() -> None:
    whole = Page()
    whole.receive({"type": "address", "text": ""})
    browser.listen(whole.receive)
    page.ready()
