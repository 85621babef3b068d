"""Sending a game to someone: as a link, a QR code or a file."""

from roundhouse.core.html import Html, h
from roundhouse.core.icons import icon
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, hint, warning
from roundhouse.web import browser
from roundhouse.web.browser import page
from roundhouse.web.sitting import Sitting

LONGEST_MESSAGE = 2_000
LONGEST_QR = 850  # 97 modules across, or about 3 pixels each on a phone


def _link(sitting: Sitting) -> str:
    return f"{page.pageAddress()}#{sitting.match.code()}"


def sheet(sitting: Sitting) -> Sheet:
    link, can_share = _link(sitting), page.canShare()
    too_long = len(link) > LONGEST_MESSAGE
    body = h(
        "div.stack",
        h("p", h("b", sitting.headline)),
        h("textarea", link, id="link", readonly=True, rows=2, aria_label="Link to this game"),
        too_long and warning("This link is longer than many chat programs allow. Send the file instead."),
        h(
            "div.row",
            can_share and button([icon("share"), "Send"], "share link", primary=not too_long),
            button("Copy link", "share copy", primary=not can_share and not too_long),
            button([icon("save"), "Save as a file"], "share file", primary=too_long),
        ),
        len(link) <= LONGEST_QR
        and h("div.qr", Html(page.qrCode(link)), role="img", aria_label="The link as a QR code"),
        hint("The whole game is in the link. It opens at this position, and is stored on no server."),
        h("div.row", button("Copy a link to play the same deal afresh", "share deal")),
    )
    return Sheet("Share this game", body)


def send(sitting: Sitting, how: str) -> None:
    message = f"{sitting.headline}\n{_link(sitting)}"
    if how == "link":
        page.share(sitting.headline, _link(sitting))
    elif how == "file":
        page.download(f"roundhouse-{sitting.match.game.about.name}.txt", f"{message}\n")
    elif how == "deal":
        link = f"{page.pageAddress()}#deal/{sitting.match.copy(0).code()}"
        browser.later(_copy(f"{sitting.headline} Try the same deal:\n{link}"))
    else:
        browser.later(_copy(message))


async def _copy(text: str) -> None:
    if await page.copy(text):
        browser.toast("Link copied.")
    else:
        browser.toast("This browser will not copy for you. The link is in the box: copy it from there.")
