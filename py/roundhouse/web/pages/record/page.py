"""The page at #record."""

import asyncio
from collections.abc import Callable, Mapping

from roundhouse import games
from roundhouse.core.errors import BadCode
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common, Intent
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import HERE, LONGEST_NAME, USUAL_NAMES, seated
from roundhouse.core.widgets import button, hint, icon_button
from roundhouse.core.words import count
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import Do
from roundhouse.web.pages.record import figures, intents, rows
from roundhouse.web.pages.record.intents import InRecord, NameOwner, ShowRecordOf
from roundhouse.web.play import setup
from roundhouse.web.play.ledger import Ledger
from roundhouse.web.storage import finishes
from roundhouse.web.storage.record import Record
from roundhouse.web.storage.store import Store

_FIRST_ROWS, _MORE_ROWS = 8, 40
_WHY_A_NAME = "It tells your games from a guest’s, and your seat from the others at a shared screen."
_KEPT = "Your record is kept in this browser, and in backups. Open another device’s backup to add its record."


class RecordPage:
    def __init__(
        self, browser: Browser, store: Store, game: str, new_game: Callable[[str, Mapping[str, str]], None]
    ) -> None:
        """`new_game` opens a game's form, with these fields."""
        self._browser, self._store, self._record, self._new_game = browser, store, Record(store), new_game
        self._board: str | None = None
        self._rows = _FIRST_ROWS
        self._sheet: Callable[[], Sheet | None] | None = None
        finishes.carry_bests(store)
        self._waiting = list(finishes.not_entered(store))
        self._read()
        played = [entry.result.game for entry in self._ledger.entries.values() if not entry.removed]
        played = played or [day.game for day in self._goes.values()]
        self._game = next(each for each in (game, *played[::-1], *games.NAMES) if each in games.NAMES)
        self._draw()
        browser.page.setRoot("page", "record")
        browser.page.setTitle("Your record – Roundhouse")
        self._entering = browser.later(self._enter_earlier_games())

    def _read(self) -> None:
        self._ledger, self._goes = Ledger(self._record), self._record.goes()
        self._removed = {key for key, each in self._record.corrections().items() if each.removed}

    async def _enter_earlier_games(self) -> None:
        """Each has to be played through, so the page is shown first."""
        while self._waiting:
            await asyncio.sleep(0.02)
            finishes.enter(self._store, self._waiting.pop(0))
            if not self._waiting:
                self.storage_changed()

    def close(self) -> None:
        self._entering.cancel()
        self._browser.page.setTitle("Roundhouse")

    def storage_changed(self) -> None:
        self._read()
        self._draw()

    # What is shown

    def _draw(self) -> None:
        about, entries = games.rules(self._game).about, self._ledger.of(self._game)
        boards, owner = figures.boards_in(entries), self._record.owner.name
        board = self._board if self._board in boards else entries[-1].result.board if entries else ""
        header = h(
            "header",
            h("a.icon", icon("home"), href="#", aria_label="All games"),
            h("h1", "Your record"),
            owner
            and h("div", h("bdi", owner), icon_button("pencil", "Change your name", InRecord.ASK_OWNER)),
        )
        asking = h("section.leaf.naming", h("h2", "What name do you play under?"), self._name_form())
        left = figures.rating_card(about, entries), figures.board_card(about, entries, board or "")
        right = (
            figures.challenges_card(about, entries),
            figures.friends_card(self._ledger.friends()),
            self._list(),
        )
        self._browser.put(
            "record-page",
            header,
            not owner and asking,
            h("nav", map(self._tab, games.NAMES), aria_label="Games"),
            h("h2.unseen", about.title),
            h("div.leaves", h("div", left), h("div", right)),
            h("footer", h("p", _KEPT), button([icon("save"), "Export a backup"], Do.EXPORT)),
        )
        sheet = self._sheet and self._sheet()
        self._sheet = self._sheet if sheet else None
        self._browser.show_sheet(sheet)

    def _name_form(self) -> Child:
        usual = setup.own_name(self._store)
        box = h(
            "input.grow",
            name="name",
            value=usual if self._record.owner.name or usual != setup.OWN_NAME else None,
            maxlength=LONGEST_NAME,
            required=True,
            aria_label="Your name",
            autocomplete="nickname",
        )
        submit = h("button.button.primary", "Save", type="submit")
        return h("form.row", box, submit, data_form=NameOwner()), hint(_WHY_A_NAME)

    def _tab(self, game: str) -> Html:
        page, rating = self._browser.page, self._ledger.rating(game)
        days = (key for key, day in self._goes.items() if day.game == game and key not in self._removed)
        played = len({*(entry.key for entry in self._ledger.of(game)), *days})
        said = f"Rated {rating.value:.0f}" if rating else count(played, "game") if played else "No games"
        return h(
            "button",
            h("img", src=page.cover(game), alt=""),
            h("span", h("b", page.gameTitle(game)), h("small", said)),
            type="button",
            do=ShowRecordOf(game),
            aria_pressed=str(game == self._game).lower(),
            tip="Your record in this game.",
        )

    def _keys(self, *, removed: bool) -> list[str]:
        """Of this game's entries and games of the day, the latest first."""
        results = {key: entry.result for key, entry in self._ledger.entries.items()}
        times = {key: each.at for key, each in (self._goes | results).items() if each.game == self._game}
        wanted = (key for key in times if (key in self._removed) == removed)
        return sorted(wanted, key=lambda key: (times[key], key), reverse=True)

    def _row(self, key: str) -> Html:
        entry = self._ledger.entries.get(key)
        return rows.game_row(entry, self._goes.get(key)) if entry else rows.day_row(key, self._goes[key])

    def _list(self) -> Html:
        keys, removed = self._keys(removed=False), len(self._keys(removed=True))
        more = (
            len(keys) > self._rows and button(f"Show more ({len(keys) - self._rows})", InRecord.MORE_ENTRIES),
            removed > 0 and button(f"Removed ({removed})", InRecord.SHOW_REMOVED),
        )
        return h(
            "section.leaf",
            h("h3", "Games"),
            bool(self._waiting) and h("p", "Reading your finished games…", role="status"),
            h("div", map(self._row, keys[: self._rows]))
            if keys
            else hint("Each game that you finish is entered here, and stays when its save is deleted."),
            any(more) and h("div.row", more),
        )

    def _save_of(self, key: str) -> str:
        for save_id, save in self._store.saves().items():
            try:
                if not save.dead and finishes.key_in_record(save) == key:
                    return save_id
            except BadCode:
                continue
        return ""

    def _entry_sheet(self, key: str) -> Sheet | None:
        if entry := self._ledger.entries.get(key):
            return rows.game_sheet(entry, self._save_of(key))
        day = self._goes.get(key)
        return day and rows.day_sheet(key, day, removed=key in self._removed)

    def _friend_sheet(self, name: str) -> Sheet | None:
        return next((rows.friend_sheet(each) for each in self._ledger.friends() if each.name == name), None)

    # Taps

    def _correct(self, key: str, **changes: object) -> None:
        self._record.correct(key, **changes)
        finishes.settle_bests(self._store)
        self._read()

    def _play_suggested(self) -> None:
        about, own = games.rules(self._game).about, setup.own_name(self._store)
        rivals = figures.suggested_table(about, self._ledger.of(self._game))
        names = [own, *(name for name in USUAL_NAMES if name not in (own, setup.OWN_NAME))]
        fields = {"players": str(len(rivals) + 1), "where": "screen"}
        for seat, (name, place) in enumerate(zip(names, [HERE, *rivals], strict=False)):
            fields |= {f"name{seat}": name, f"place{seat}": place}
        for option in about.options:  # a handicap would not be rated, and a Challenge is for one
            if option.seat is not None or any(choice.players for choice in option.choices):
                fields[f"option-{option.key}"] = str(option.values[0]).lower()
        self._new_game(self._game, fields)

    def tap(self, intent: Intent, at: Point | None) -> None:
        browser = self._browser
        match intent:
            case Common.CLOSE:
                self._sheet = None
            case InRecord.PLAY_SUGGESTED:
                self._play_suggested()
                return
            case ShowRecordOf(game):
                self._game, self._board, self._rows = game, None, _FIRST_ROWS
                browser.page.setFragment(f"record/{game}", True)
            case intents.ShowBoardRecord(board):
                self._board = board
            case InRecord.MORE_ENTRIES:
                self._rows += _MORE_ROWS
            case InRecord.ASK_OWNER:
                self._sheet = lambda: Sheet("Your name", h("div.stack", self._name_form()))
            case NameOwner(name):
                self._record.name_owner(name)
                self._sheet = None
                self._read()
            case InRecord.EXPLAIN_RATING:
                about, rating = games.rules(self._game).about, self._ledger.rating(self._game)
                self._sheet = lambda: figures.rating_sheet(about, rating)
            case InRecord.SHOW_REMOVED:
                self._sheet = lambda: rows.removed_sheet([*map(self._row, self._keys(removed=True))])
            case intents.ShowEntry(key):
                self._sheet = lambda: self._entry_sheet(key)
            case intents.ShowFriend(name):
                self._sheet = lambda: self._friend_sheet(name)
            case intents.OwnSeat(key, seat):
                self._correct(key, seat=seat)
            case intents.NameFriend(key, seat, name) if entry := self._ledger.entries.get(key):
                name = seated([name])[0].name if name.strip() else entry.result.seats[seat].name
                self._correct(key, names=(*entry.names[:seat], name, *entry.names[seat + 1 :]))
                browser.toast(f"This game now counts against {name}.")
            case intents.RemoveEntry(key) | intents.RestoreEntry(key):
                is_removed, self._sheet = isinstance(intent, intents.RemoveEntry), None
                self._correct(key, removed=is_removed)
                browser.show_sheet(None)
                browser.toast(
                    is_removed and ("Removed from your record.", button("Undo", intents.RestoreEntry(key)))
                )
        self._draw()
