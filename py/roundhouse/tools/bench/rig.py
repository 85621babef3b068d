"""What the browser measurements share: a host like a real one, a probe in the page, and a table."""

import gzip
import statistics
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from roundhouse.tools.site.serve import Server
from roundhouse.tools.site.sources import Files

# `bench.clicks` is from each click to the first task after the next paint.
_PROBE = """
const bench = (globalThis.bench = { clicks: [], tasks: [], frames: [] });
const painted = (then) => requestAnimationFrame(() => setTimeout(() => then(performance.now())));
new MutationObserver(() => {
  const root = document.documentElement;
  if (root?.dataset.state === "ready") bench.readying ??= painted((now) => (bench.ready = now));
  const layer = document.querySelector("#board.map") ? "#backdrop > *" : "#pieces > *";
  if (document.querySelector(layer)) bench.drawing ??= painted((now) => (bench.board = now));
}).observe(document, { attributes: true, childList: true, subtree: true });
addEventListener("DOMContentLoaded", () => painted((now) => (bench.usable = now)));
addEventListener("click", (event) => painted((now) => bench.clicks.push(now - event.timeStamp)), true);
new PerformanceObserver((list) => bench.tasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });
"""
_PATIENCE = 60_000


@contextmanager
def hosted(files: Files) -> Iterator[str]:
    """Compressed, and cached for ten minutes, as GitHub Pages would serve them."""
    packed = {name: gzip.compress(content, 6) for name, content in files.items()}
    with Server(packed, headers={"Content-Encoding": "gzip", "Cache-Control": "max-age=600"}) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.address
        server.shutdown()


@contextmanager
def clean_page(browser: Browser, *, megabits: int = 0, phone: bool = False) -> Iterator[Page]:
    width, height = (390, 844) if phone else (1440, 900)
    with browser.new_context(
        viewport={"width": width, "height": height}, has_touch=phone, is_mobile=phone
    ) as context:
        context.set_default_timeout(_PATIENCE)
        context.add_init_script(_PROBE)
        page = context.new_page()
        if megabits:
            speed = megabits * 1_000_000 / 8
            conditions = {
                "offline": False,
                "latency": 20,
                "downloadThroughput": speed,
                "uploadThroughput": speed,
            }
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", conditions)
        yield page


def reached(page: Page, moment: str) -> float:
    """Milliseconds from navigation to "usable", "board" or "ready"."""
    return float(page.wait_for_function(f"bench.{moment}", polling=200).json_value())


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def spread(samples: Sequence[float]) -> str:
    return f"{statistics.median(samples):,.0f} ms ({min(samples):,.0f} to {max(samples):,.0f})"


def row(measure: str, found: str, target: str = "", met: bool | None = None) -> None:
    verdict = {None: "", True: "met", False: "**missed**"}[met]
    print(f"| {measure} | {found} | {target} | {verdict} |", flush=True)
