"""Sending a game to someone: as a link, a QR code or a file."""

from roundhouse.core.html import Html, h
from roundhouse.core.icons import icon
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, hint, warning
from roundhouse.web.bridge import Browser, Page
from roundhouse.web.intents import Share
from roundhouse.web.play.session import Session

LONGEST_MESSAGE = 2_000
LONGEST_QR = 850  # 97 modules across, or about 3 pixels each on a phone


def _link(page: Page, session: Session) -> str:
    return f"{page.pageAddress()}#{session.match.code()}"


def sheet(page: Page, session: Session) -> Sheet:
    link, can_share = _link(page, session), page.canShare()
    too_long = len(link) > LONGEST_MESSAGE
    body = h(
        "div.stack",
        h("p", h("b", session.headline)),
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
        h("div.row", button("Copy a link to play the same deal afresh", Share.COPY_DEAL)),
    )
    return Sheet("Share this game", body)


def send(browser: Browser, session: Session, how: Share) -> None:
    page = browser.page
    message = f"{session.headline}\n{_link(page, session)}"
    if how is Share.SEND_LINK:
        page.share(session.headline, _link(page, session))
    elif how is Share.SAVE_FILE:
        page.download(f"roundhouse-{session.match.game.about.name}.txt", f"{message}\n")
    elif how is Share.COPY_DEAL:
        link = f"{page.pageAddress()}#deal/{session.match.copy(0).code()}"
        browser.later(_copy(browser, f"{session.headline} Try the same deal:\n{link}"))
    else:
        browser.later(_copy(browser, message))


async def _copy(browser: Browser, text: str) -> None:
    if await browser.page.copy(text):
        browser.toast("Link copied.")
    else:
        browser.toast("This browser will not copy for you. The link is in the box: copy it from there.")
