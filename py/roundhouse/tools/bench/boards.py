"""A board at every limit, which is allowed three times the usual targets."""

from statistics import fmean

from playwright.sync_api import Browser

from roundhouse.tools.bench import extremes, playing
from roundhouse.tools.bench.rig import clean_page, reached, row
from roundhouse.tools.chromium import IN_PYODIDE
from roundhouse.tools.simulate import play_out

_SPACINGS = {"close": 2, "far apart": 6}
_SLACK = 3
_DECISIONS = 20
# From move 5, after the Barons, the first decision has the whole board to study.
_THINKING = """
import time, roundhouse
match, times = roundhouse.load("{code}"), []
bot = roundhouse.games.bot("europe", "expert")
for moves in range(5, len(match.actions), len(match.actions) // {decisions}):
    earlier, start = match.copy(moves), time.perf_counter()
    earlier.choose(bot)
    times.append(str(1000 * (time.perf_counter() - start)))
" ".join(times)
"""


def at_the_limits(browser: Browser, address: str) -> None:
    for words, spacing in _SPACINGS.items():
        whole = play_out("europe", ["normal"] * 5, 1, {}, extremes.largest_board(spacing))
        name = f"europe, the largest board with its cities {words}"
        playing.moves(browser, address, playing.for_people(whole, len(whole.actions) * 3 // 4), name, _SLACK)
        with clean_page(browser) as page:
            page.goto(address)
            reached(page, "ready")
            answer = page.evaluate(IN_PYODIDE, _THINKING.format(code=whole.code(), decisions=_DECISIONS))
        times = [float(each) for each in answer.split()]
        mean, most = fmean(times), max(times)
        found = f"{mean:,.0f} ms, at most {most:,.0f} (of {len(times)})"
        row(
            f"{name}: a decision of `expert`",
            found,
            "4,500 ms, at most 15,000",
            mean <= 4_500 and most <= 15_000,
        )
