"""Sending a game to someone: as a link, a QR code or a file."""

from collections.abc import Awaitable, Callable

from roundhouse.core.html import Html, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common, Intent
from roundhouse.core.relays import WHAT_RELAYS_SEE
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import ELSEWHERE, HERE
from roundhouse.core.widgets import button, hint, player, warning
from roundhouse.web.bridge import Browser, Page
from roundhouse.web.intents import Do, Open, Share
from roundhouse.web.play import sealing
from roundhouse.web.play.session import Session

_BY_HAND = "This browser will not copy for you. The link is in the box: copy it from there."
_OWN_LINK = "It carries your seat to another device of yours. Send it to nobody else."
_ROOM = h(
    "div.row.room-offer",
    h("p.grow", "In a room, one invitation is enough, and the moves just appear."),
    button([icon("people"), "Open a room"], Open.NEW_ROOM),
)
LONGEST_MESSAGE = 2_000
LONGEST_QR = 850  # 97 modules across, or about 3 pixels each on a phone


def _link(page: Page, session: Session) -> str:
    return f"{page.pageAddress()}#{session.match.code()}"


def sheet(page: Page, session: Session) -> Sheet:
    link, can_share = _link(page, session), page.canShare()
    session.note_sent()  # once it is shown, it can be scanned or copied by hand
    match, too_long = session.match, len(link) > LONGEST_MESSAGE
    body = h(
        "div.stack",
        h("p", h("b", session.headline)),
        page.hasRooms() and bool(session.here) and not session.is_in_room and _ROOM,
        h("textarea", link, id="link", readonly=True, rows=2, aria_label="Link to this game"),
        too_long and warning("This link is longer than many chat programs allow. Send the file instead."),
        h(
            "div.row",
            can_share and button([icon("share"), "Send"], Share.SEND_LINK, primary=not too_long),
            button("Copy link", Share.COPY_LINK, primary=not can_share and not too_long),
            button([icon("save"), "Save as a file"], Share.SAVE_FILE, primary=too_long),
        ),
        len(link) <= LONGEST_QR
        and h("div.qr", Html(page.qrCode(link)), role="img", aria_label="The link as a QR code"),
        hint("The whole game is in the link. It opens at this position, and is stored on no server."),
        # A sealed game's deal hangs on its players' secrets, so it cannot be played again.
        not match.steps[-1].seals
        and h("div.row", button("Copy a link to play the same deal afresh", Common.SHARE_DEAL)),
        match.is_sealed
        and bool(match.secrets)
        and not session.is_in_room
        and h(
            "div.row", button([icon("lock"), "Copy my private link"], Share.COPY_OWN_LINK), hint(_OWN_LINK)
        ),
    )
    return Sheet("Share this game", body)


def new_room(session: Session) -> Sheet:
    """Of several people at this screen, it suggests that the first stays and the others are invited."""
    seats, here = session.match.seats, session.here

    def seating(seat: int) -> Html:
        places = {HERE: "On this device", ELSEWHERE: "By invitation"}
        if seat != here[0]:
            places = dict(reversed(places.items()))
        options = (h("option", words, value=place) for place, words in places.items())
        chooser = h("select", options, name=f"place{seat}", aria_label=f"Where {seats[seat].name} plays")
        return h("div.seating", player(seats[seat]), chooser)

    hints = h("option", "Off", value="off"), h("option", "Allowed, and logged", value="on")
    form = h(
        "form.stack",
        h("p", "The game goes on from here. Friends open the invitation, and take their seats or watch."),
        map(seating, here),
        h("label.seating", h("b", "Hints"), h("select", hints, name="hints")),
        hint(WHAT_RELAYS_SEE),
        h(
            "div.row",
            h("button.button.primary", "Open the room", type="submit"),
            button("Cancel", Common.CLOSE),
        ),
        data_form=Do.OPEN_ROOM,
    )
    return Sheet("Open a room", form)


def send(browser: Browser, session: Session, how: Intent, show: Callable[[Sheet | None], None]) -> None:
    """Safari lets the clipboard be written only during the tap itself, so nothing is awaited before that."""
    page, link = browser.page, _link(browser.page, session)
    if how is Share.SEND_LINK:
        page.share(session.headline, link)
    elif how is Share.SAVE_FILE:
        page.download(f"roundhouse-{session.match.game.about.name}.txt", f"{session.headline}\n{link}\n")
    else:
        if how is Common.SHARE_DEAL:
            deal = session.match.afresh(session.match.seed)
            link = f"{page.pageAddress()}#deal/{deal.code()}"
        elif how is Share.COPY_OWN_LINK:
            link = f"{page.pageAddress()}#{sealing.private_link(session.match)}"
        browser.later(_say_if_copied(browser, page.copy(link), link, show))


async def _say_if_copied(
    browser: Browser, copying: Awaitable[bool], link: str, show: Callable[[Sheet | None], None]
) -> None:
    if await copying:
        show(None)
        browser.toast("Link copied.")
    else:
        box = h("textarea", link, id="link", readonly=True, rows=3, aria_label="Link")
        show(Sheet("Copy the link", h("div.stack", h("p", _BY_HAND), box)))
