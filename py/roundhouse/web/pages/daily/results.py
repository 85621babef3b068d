"""One day's results: one's own beside the computer's and friends', and the lines to share."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

from roundhouse import games
from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Intent
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import LONGEST_NAME
from roundhouse.core.widgets import button, hint
from roundhouse.core.words import signed
from roundhouse.web.bridge import Browser
from roundhouse.web.pages.daily.intents import CompareWith, ForgetFriend, OfTheDay, SignResult, WalkThrough
from roundhouse.web.play import day_results, days
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.day_book import DayBook, Played
from roundhouse.web.play.day_results import Outcome
from roundhouse.web.play.session import Session

OWN, BEST, COMPUTER = "own", "best", "computer"
LINE_TIP = "Each action, with the points that it wins, less 1 for each bond."
_NO_SPOILERS = "The link lets a friend play the same, and shows your moves only once they have finished."
_BY_HAND = "This browser will not copy for you. Copy the lines from the box."
_NAMELESS = "A friend"
_FIRST_STANDS = "The day’s result is that of your first finish."
_NOT_COUNTED = "This game is not your result for the day, since you did not play all of it here."


class Entrant(NamedTuple):
    key: str
    name: str
    outcome: Outcome
    remarks: str = ""

    @property
    def is_friend(self) -> bool:
        return self.key not in (OWN, BEST, COMPUTER)


def _entrant(key: str, name: str, played: Played) -> Entrant:
    return Entrant(key, name, played.outcome, ", ".join(day_results.remarks(played.go)))


def link(label: Child, address: str, *, primary: bool = False) -> Html:
    return h("a.button", label, href=f"#{address}", classes=primary and "primary")


def _figures(entrant: Entrant) -> Child:
    outcome = entrant.outcome
    return (
        h("bdi", entrant.name),
        h("b", outcome.figure, style=f"--characters:{len(outcome.figure)}"),
        entrant.key != BEST and h("span", outcome.verdict, classes=outcome.won and "good"),
        entrant.remarks and h("small", entrant.remarks),
    )


def _name_form() -> Child:
    box = h(
        "input.grow",
        name="name",
        placeholder="Your name",
        maxlength=LONGEST_NAME,
        required=True,
        aria_label="Your name",
        autocomplete="nickname",
    )
    form = h("form.row", box, h("button.button", "Save", type="submit"), data_form=SignResult())
    return form, hint(f"Without a name, it comes from “{_NAMELESS.lower()}”.")


class Results:
    """`cover` shows a dialog, or with None goes back to what was under it."""

    def __init__(
        self,
        browser: Browser,
        book: DayBook,
        computer: Computer,
        redraw: Callable[[], object],
        cover: Callable[[Sheet | None], None],
    ) -> None:
        self.book, self._browser, self._computer = book, browser, computer
        self._redraw, self._cover = redraw, cover
        self._more_to_share: Child = None
        self.chosen = ""  # whose go is beside one's own
        self._thinking: asyncio.Future[None] | None = None

    def close(self) -> None:
        if self._thinking:
            self._thinking.cancel()

    def set_computer_going(self, then: Callable[[], object]) -> None:
        """If the day has a score of the computer's to compare with, and it is not known here yet."""

        async def play() -> None:
            await self.book.have_computer_play(self._computer.play_on)
            then()

        if self.book.deal and self.book.deal.pacemaker and not (self._thinking or self.book.computers()):
            self._computer.wake()
            self._thinking = self._browser.later(play())

    def _friends(self) -> list[Entrant]:
        entrants, seen = [], Counter(["You", "Computer"])
        for played in self.book.friends():
            seen[name := played.go.name or _NAMELESS] += 1
            shown = name if seen[name] == 1 else f"{name} ({seen[name]})"
            entrants.append(_entrant(str(played.go.number), shown, played))
        return entrants

    def entrants(self) -> dict[str, Entrant]:
        """One's own first. Until there is one, there are none: nobody's moves may be seen."""
        book, own = self.book, self.book.own()
        if own is None:
            return {}
        found = [_entrant(OWN, "You", own), *self._friends()]
        if book.puzzle:
            found.append(Entrant(BEST, "Best line", day_results.of_line(book.puzzle, book.puzzle.best)))
        elif book.deal and book.deal.pacemaker:
            if played := book.computers():
                found.append(Entrant(COMPUTER, "Computer", played.outcome, book.deal.pacemaker))
            else:
                self.set_computer_going(self._redraw)
        return {entrant.key: entrant for entrant in found}

    @property
    def subject(self) -> str:
        book = self.book
        title = games.rules(book.game).about.title
        return f"{title}: {book.deal.title if book.deal else 'the day’s puzzle'}"

    def _scores(self, entrants: dict[str, Entrant], pressed: str | None = None) -> Html:
        """With `pressed`, each of the others can be chosen to stand beside one's own."""

        def card(entrant: Entrant) -> Html:
            if pressed is None or entrant.key == OWN:
                return h(
                    "div", _figures(entrant), classes=entrant.key == OWN and "own", tip="The day’s result."
                )
            return h(
                "button",
                _figures(entrant),
                type="button",
                do=CompareWith(entrant.key),
                aria_pressed=str(entrant.key == pressed).lower(),
                tip="Put this beside yours, in full.",
            )

        is_awaited = self._thinking and COMPUTER not in entrants
        waiting = is_awaited and h("div", h("bdi", "Computer"), h("b", "…"), h("span", "Playing this deal"))
        return h("div.day-scores", map(card, entrants.values()), waiting)

    def _streak(self) -> Child:
        streak, day = self.book.streak, self.book.day
        is_current = day and day.on_the_day and day.date >= days.today()
        return is_current and streak > 1 and f" That makes {streak} days in a row."

    def summary(self, session: Session) -> Child:
        """For the top of a finished game's score sheet."""
        book, entrants = self.book, self.entrants()
        if not entrants:
            return not book.day and hint(_NOT_COUNTED)
        return h(
            "div.day-summary.stack",
            h("h3.label", day_results.in_words(book.date)),
            self._scores(entrants),
            hint(not book.counts(session) and _FIRST_STANDS, self._streak()),
            h(
                "div.row",
                button([icon("share"), "Share result"], OfTheDay.SHARE_RESULT),
                link("Side by side", f"daily/{book.game}/{book.date}/result")
                if len(entrants) > 1
                else link("Calendar", f"daily/{book.date}"),
            ),
        )

    def _side_by_side(self, pair: tuple[Entrant, Entrant], *, has_board: bool) -> Html:
        names = [h("th", h("bdi", each.name), scope="col") for each in pair]
        if puzzle := self.book.puzzle:

            def column(entrant: Entrant) -> Html:
                told = puzzle.told(entrant.outcome.line)
                actions = (h("li", h("span", words), h("b", signed(points))) for words, points in told)
                walk = has_board and bool(told) and button("On the board", WalkThrough(entrant.key))
                return h(
                    "section", h("h3", h("bdi", entrant.name)), h("ol.line", actions, tip=LINE_TIP), walk
                )

            return h("div.side-by-side", map(column, pair))
        own, other = (dict(each.outcome.rows) for each in pair)
        rows = (
            h("tr", h("th", label, scope="row"), h("td", own.get(label, "–")), h("td", other.get(label, "–")))
            for label in own | other
        )
        totals = h("tr", h("th", "Total", scope="row"), (h("td", each.outcome.figure) for each in pair))
        parts = h("thead", h("tr", h("td"), names)), h("tbody", rows), h("tfoot", totals)
        table = h("table.scores", parts, tip="The two score sheets.")
        is_solo = self.book.deal and not self.book.deal.rivals
        return h(
            "div.stack.fitted",
            is_solo and h("div.side-by-side", map(self._picture, pair)),
            table,
            style=f"--characters:{2 * max(len(each.outcome.figure) for each in pair)}",
        )

    def _picture(self, entrant: Entrant) -> Html:
        match = entrant.outcome.match
        assert match is not None
        seats = [replace(seat, name=entrant.name) for seat in match.seats]
        box, pieces = games.definition(self.book.game).picture(match.view(None), seats)
        label = f"The finished game: {entrant.name}"
        return h("svg", map(Html, pieces.values()), viewBox=str(box), role="img", aria_label=label)

    def sheet(self, *onward: Child, has_board: bool = False) -> Sheet:
        """The best line of a puzzle that has not been solved waits to be asked for."""
        book, entrants = self.book, self.entrants()
        body: Child = self._before_playing()
        if entrants:
            own, *others = entrants.values()
            unasked = [each for each in others if each.key != BEST or own.outcome.won]
            other = entrants.get(self.chosen) or next(iter(unasked), None)
            body = (
                h("h3.day-verdict", own.outcome.words),
                self._scores(entrants, other.key if other else ""),
                self._streak() and hint(self._streak()),
                other and self._side_by_side((own, other), has_board=has_board),
                h(
                    "div.row.day-asides",
                    BEST in entrants
                    and not (other and other.key == BEST)
                    and button("Show the answer", CompareWith(BEST), primary=not other),
                    other and other.is_friend and self._forget(other),
                ),
            )
        share = entrants and button([icon("share"), "Share result"], OfTheDay.SHARE_RESULT)
        buttons = h(
            "div.row.onward.day-onward", share or None, onward, link("Calendar", f"daily/{book.date}")
        )
        return Sheet(
            day_results.in_words(book.date, weekday=False),
            h("div.stack", h("p.label", self.subject), body, buttons),
        )

    def _forget(self, friend: Entrant) -> Html:
        words = "Remove the result of ", h("bdi", friend.name.replace(_NAMELESS, _NAMELESS.lower()))
        return h("button.link", words, type="button", do=ForgetFriend(friend.key))

    def _before_playing(self) -> Child:
        friends, day = self._friends(), self.book.day
        said = (
            h(
                "li",
                h("bdi.name", each.name),
                h("span", ", ".join(filter(None, [each.outcome.words, each.remarks]))),
            )
            for each in friends
        )
        if day:
            advice = f"You scored {day.score}. Your moves were not kept."
        elif friends:
            advice = "Play the same yourself, and then see your results side by side."
        else:
            advice = "You have not played this one."
        return bool(friends) and h("ul.day-friends", said, tip="How your friends did."), h("p", advice)

    def _message(self) -> tuple[str, str]:
        own = self.book.own()
        assert own is not None
        return day_results.message(
            own.go, own.outcome.words
        ), f"{self._browser.page.pageAddress()}#{own.go.address}"

    def share_sheet(self, more: Child = None) -> Sheet:
        can_share, text = self._browser.page.canShare(), "\n".join(self._message())
        own, self._more_to_share = self.book.own(), more
        body = h(
            "div.stack",
            own and not own.go.name and _name_form(),
            h(
                "textarea.day-message",
                text,
                id="link",
                readonly=True,
                rows=6,
                aria_label="Your result, and its link",
            ),
            h(
                "div.row",
                can_share and button([icon("share"), "Send"], OfTheDay.SEND_RESULT, primary=True),
                button("Copy", OfTheDay.COPY_RESULT, primary=not can_share),
            ),
            hint(_NO_SPOILERS),
            more,
        )
        return Sheet("Share your result", body)

    def tap(self, intent: Intent) -> bool:
        """Deal with an intent if it is one of these controls'."""
        page = self._browser.page
        match intent:
            case OfTheDay() | SignResult() if not self.book.own():  # it has been removed in another tab
                self._cover(None)
            case OfTheDay.SHARE_RESULT:
                self._cover(self.share_sheet())
            case SignResult(name):
                self.book.sign(name)
                self._cover(self.share_sheet(self._more_to_share))
            case OfTheDay.SEND_RESULT:
                page.share(*self._message())
            case OfTheDay.COPY_RESULT:
                self._browser.later(self._say_if_copied(page.copy("\n".join(self._message()))))
            case CompareWith(key):
                self.chosen = key
            case ForgetFriend(key):
                self.book.forget(key)
            case _:
                return False
        self._redraw()
        return True

    async def _say_if_copied(self, copying: Awaitable[bool]) -> None:
        self._browser.toast("Result copied." if await copying else _BY_HAND)
