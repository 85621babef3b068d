"""How soon the page can be used, against the stock page in the same run."""

import gzip
import statistics
from collections import defaultdict
from collections.abc import Mapping

from playwright.sync_api import Browser, Page

from roundhouse.tools.bench.rig import clean_page, hosted, reached, row, spread
from roundhouse.tools.bench.stock import stock_page
from roundhouse.tools.site.sources import Files

_MEGABITS = 20


def download(site: Files) -> None:
    size = sum(len(gzip.compress(content, 6)) for name, content in site.items() if name != "preview.png")
    row("Whole download, compressed", f"{size / 1e6:.2f} MB", "7 MB", size <= 7e6)


def _playable(page: Page, name: str) -> float:
    """A board takes a move once Python is ready and the board, with its backdrop, is painted."""
    return max(reached(page, "ready"), 0 if name == "stock" else reached(page, "board"))


def loading(browser: Browser, address: str, codes: Mapping[str, str], runs: int) -> None:
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with hosted(stock_page()) as stock:
        for _ in range(runs):
            with clean_page(browser) as page:
                page.goto(address)
                times["start screen", "first"].append(reached(page, "usable"))
            for name, link in {
                "stock": stock,
                **{game: f"{address}#{code}" for game, code in codes.items()},
            }.items():
                with clean_page(browser) as page:
                    page.goto(link)
                    times[name, "first"].append(_playable(page, name))
                    if name != "stock":
                        page.get_by_text("All of them").click()
                        page.wait_for_selector("html[data-offline]", state="attached")
                    page.wait_for_timeout(1000)
                    page.reload()
                    times[name, "reload"].append(_playable(page, name))
                    if name != "stock":
                        times[name, "picture"].append(reached(page, "board"))
                with clean_page(browser, megabits=_MEGABITS) as page:
                    page.goto(link)
                    times[name, "slow"].append(_playable(page, name))

    def compared(measure: str, name: str, visit: str, limit: float) -> None:
        ratio = statistics.median(times[name, visit]) / statistics.median(times["stock", visit])
        row(measure, f"{spread(times[name, visit])}: {ratio:.2f} of stock", f"{limit:g}", ratio <= limit)

    visits = {"first": "first visit", "slow": f"first visit at {_MEGABITS} Mbit/s", "reload": "reload"}
    for visit, words in visits.items():
        row(f"Stock page, {words}", spread(times["stock", visit]))
    compared("Start screen usable", "start screen", "first", 0.1)
    for game in codes:
        for visit, limit in ("first", 0.6), ("slow", 1), ("reload", 0.5):
            compared(f"{game}: {visits[visit]}", game, visit, limit)
        row(f"{game}: last picture after a reload", spread(times[game, "picture"]))
