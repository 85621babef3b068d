"""An edition carries every number, so two can be played side by side."""

import re
from dataclasses import replace
from pathlib import Path

from roundhouse.core.bits import BitReader
from roundhouse.core.match import Match
from roundhouse.core.replay import replay
from roundhouse.games.baron.bots import LEVELS
from roundhouse.games.baron.drawing.picture import picture
from roundhouse.games.baron.help import coach, guide
from roundhouse.games.baron.rules.edition import FIRST, Train
from roundhouse.games.baron.rules.events import AuctionOpened, Paid
from roundhouse.games.baron.rules.game import VERSIONS, RailBaron
from roundhouse.games.baron.rules.state import BANK, Phase
from tests.games.baron.driver import Driver, words
from tests.games.baron.positions import ANN, BO, NAMES, arrange, line, pawn, position, ride, track

SECOND = replace(
    FIRST,
    version=2,
    starting_cash=31_000,
    goal=90_000,
    rover_prize=17_000,
    bank_fee=700,
    rival_fee=3_300,
    sold_out_fee=7_700,
    least_raise=100,
    dollars_per_cm=600,
    train_prices={Train.EXPRESS: 2_200, Train.SUPERCHIEF: 27_000},
)


def test_the_rules_page_has_the_figures_of_the_newest_edition():
    page = (Path(__file__).parents[3] / "docs/rules/baron.md").read_text(encoding="utf-8")
    match = Match(VERSIONS[-1], NAMES[:2], 1)
    assert set(re.findall(r'<data value="(\w+)">(.*?)</data>', page)) == set(
        match.game.figures(match.state).items()
    )


def test_two_editions_are_played_shown_and_saved_turn_about():
    versions = {1: RailBaron(FIRST), 2: RailBaron(SECOND)}
    tables = {
        version: Driver(Match(game, NAMES[:2], 5, {"short": version == 1}), people=(ANN, BO))
        for version, game in versions.items()
    }
    shown = {1: set(), 2: set()}
    while playing := [version for version, table in tables.items() if not table.match.over]:
        for version in playing:
            table = tables[version]
            frame = table.frame
            shown[version] |= set(
                re.findall(r"(?:Goal|Rival fee|Superchief) \$[\d,]+", words(frame.status + frame.prompt))
            )
            table.play(table.match.choose(LEVELS[("hard", "normal")[table.match.to_move]]))
    assert shown[1] == {"Goal $100,000", "Rival fee $5,000", "Superchief $40,000"}
    assert shown[2] == {"Goal $90,000", "Rival fee $3,300", "Superchief $27,000"}
    for version, table in tables.items():
        match, edition = table.match, versions[version].edition
        bills = [event.bill for step in match.steps for event in step.events if isinstance(event, Paid)]
        assert {bill[BANK] for bill in bills} - {0} == {edition.bank_fee}
        assert match.scores() == [player.cash for player in match.state.players]
        assert replay(match.code(), lambda _: versions).state == match.state
        assert "pawn-0" in picture(match.view(None), match.seats).pieces


def in_second_edition(match):
    return arrange(match, rules=replace(match.state.rules, edition=SECOND))


def test_the_ruler_the_help_and_the_rules_page_read_the_edition():
    match = in_second_edition(position(pawn("Chicago", "Miami")))
    cm, view = FIRST.board.ruler_cm("Chicago", "Miami"), match.view(ANN)
    assert f"{cm} cm: ${600 * cm:,}" in Driver(match).frame.picture.pieces["reading"]
    assert RailBaron(SECOND).figures(view)["bank_fee"] == "$700"
    assert "$90,000" in RailBaron(SECOND).about.options[-1].choices[0].help
    arrange(match, phase=Phase.MOVE, dice=(1, 2))
    assert coach.advise(match.view(ANN))[0].reason.startswith("costs $700")
    assert "$90,000" in guide.lesson(in_second_edition(position()).view(ANN), []).do


def test_bids_go_by_the_editions_raise():
    match = in_second_edition(position(pawn("Chicago", "Los Angeles", cash=0), owns={ANN: "WP", BO: "AT&SF"}))
    ride(match, track("AT&SF", "Chicago", "Los Angeles")[:2])
    assert isinstance(match.play("auction WP")[0], AuctionOpened)
    match.play(f"bid {SECOND.half_price(line('WP')) + 100}")
    assert match.game.unpack(match.steps[-2].state, BitReader(match.steps[-1].bits)) == match.actions[-1]
