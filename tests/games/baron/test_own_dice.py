"""With own dice, what a seat rolls does not hang on what anyone has chosen."""

from collections import defaultdict

import roundhouse
from roundhouse import games
from roundhouse.games.baron.rules import events


def played(level, own_dice):
    match = roundhouse.new("baron", ["Ann", "Bo", "Cy"], 20270131, {"quick": True, "own_dice": own_dice})
    while not match.over and match.state.round < 9:
        match.play(match.choose(games.bot("baron", level)))
    return match


def rolls(match):
    found = defaultdict(list)
    for before, step in zip(match.steps, match.steps[1:], strict=False):
        for event in step.events:
            if isinstance(event, events.RegionRolled):
                found[event.seat, "region"].append(event.throw)
            elif isinstance(event, events.Rolled):
                found[event.seat, "bonus" if step.state.bonus.name == "TAKEN" else "move"].append(event.dice)
        if step.state.throws != before.state.throws and step.state.player.destination and step.state.throws:
            found[step.seat, "city"].append(step.state.throws[-1])
    return found


def agree(one, other):
    return all(mine == theirs for key in one for mine, theirs in zip(one[key], other[key], strict=False))


def test_two_ways_of_playing_one_deal_get_the_same_rolls():
    one, other = played("random", True), played("easy", True)
    assert one.actions != other.actions
    assert len(rolls(one)) == 12
    assert agree(rolls(one), rolls(other))
    assert rolls(one)[0, "move"] != rolls(one)[1, "move"]


def test_without_the_option_they_do_not():
    assert not agree(rolls(played("random", False)), rolls(played("easy", False)))
