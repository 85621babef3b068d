"""What a game's score sheet says of the record."""

from roundhouse.core.html import Child, h
from roundhouse.core.words import listed, signed
from roundhouse.web.pages.record import words
from roundhouse.web.play.ledger import Entry, Ledger
from roundhouse.web.play.session import Session
from roundhouse.web.storage.finishes import key_in_record
from roundhouse.web.storage.record import NOBODY, Record
from roundhouse.web.storage.store import Store


def _standing(store: Store, key: str) -> tuple[Entry, str]:
    ledger = Ledger(Record(store))
    entry = ledger.entries[key]
    if entry.rating and entry is next(each for each in ledger.of(entry.result.game) if each.rating):
        return entry, f"Your first rating is {entry.rating.value:.0f}."
    if entry.rating:
        return entry, f"Your rating went to {entry.rating.value:.0f} ({signed(entry.change)})."
    tallies = [
        f"{friend.tally.won[0]}–{friend.tally.lost[0]} against {friend.name}"
        for friend in ledger.friends()
        if any(each is entry for each in friend.entries)
    ]
    return entry, f"You stand {listed(tallies)}." if tallies and not entry.is_marked else words.why_not_rated(
        entry
    )


def line(session: Session) -> Child:
    match, key = session.match, key_in_record(session.save)
    if not session.save.over or session.save.onlooker or Record(session.store).result(key) is None:
        return None
    entry, said = session.cache.of(_standing)(session.store, key)
    kept = [(each.score, each.place) for each in entry.result.seats]
    if (
        entry.seat != NOBODY
        and not entry.removed
        and kept != [*zip(match.scores(), match.places(), strict=True)]
    ):
        score = match.game.about.score_text(entry.own.score)
        said = f"Your record keeps this game as it first ended: {words.outcome(entry).lower()}, with {score}."
    return h(
        "p.in-record", said and h("span", said), h("a", "Your record", href=f"#record/{entry.result.game}")
    )
