"""Telling a player that it is their move: the tab's title, the installed icon, a sound, a notification."""

from roundhouse.web.bridge import Page
from roundhouse.web.play.session import Session
from roundhouse.web.storage.rooms import save_of
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.settings import Settings
from roundhouse.web.storage.standing import Standing, games_waiting, standing
from roundhouse.web.storage.store import Store

YOUR_MOVE = "Your move"


def call(page: Page, store: Store, title: str, words: str, fragment: str) -> None:
    """It does nothing while the page can be seen. A tap on the notification opens the fragment."""
    settings = Settings(store)
    if settings.sound:
        page.soundIfHidden("turn")
    if settings.notifies:
        page.notifyIfHidden(title, words, fragment)


def call_to_game(page: Page, store: Store, save_id: str, save: Save, why: str = "") -> None:
    why = why or ("Game over" if save.over else YOUR_MOVE)
    call(page, store, f"{why}: {save.name or save.title}", save.progress, f"saved/{save_id}")


def nudged(page: Page, store: Store, tag: str, by: str) -> None:
    if (save_id := save_of(store, tag)) and (save := store.save(save_id)):
        call_to_game(page, store, save_id, save, f"{by} is waiting")


class TableCalls:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._last: Standing | None = None

    def follow(self, session: Session) -> None:
        """It goes by the save, which in a room is ahead of the moves that have been shown."""
        page, save = self._page, session.save
        now, last = standing(save, session.match.seats, 0), self._last
        if now is last:
            return
        self._last = now
        page.markTitle(YOUR_MOVE if now is Standing.YOUR_MOVE else "")
        if Standing.YOUR_MOVE in (now, last):
            page.setBadge(games_waiting(session.store))
        if save.room and (now is Standing.YOUR_MOVE or (save.over and last)):
            call_to_game(page, session.store, session.save_id, save)
        elif last is Standing.YOUR_MOVE:
            page.withdrawNotification(f"saved/{session.save_id}")
