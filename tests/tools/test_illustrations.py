import gzip
import re
from xml.etree import ElementTree

import pytest

from roundhouse import games
from roundhouse.core.geometry import Box
from roundhouse.tools import illustrations
from roundhouse.tools.illustrations import paths
from roundhouse.tools.illustrations.cropping import cropped
from roundhouse.tools.illustrations.plate import Plate
from roundhouse.tools.site import rules

FRAME = Box(0, 0, 100, 100)


def shown(game):
    """The alt text, file and caption of each picture in a game's rules."""
    page = (rules.FOLDER / f"{game}.md").read_text("utf-8")
    found = re.findall(r"^!\[(.+)\]\(pictures/(.+)\)\n\n\*(.+)\*$", page, re.MULTILINE)
    assert len(found) == page.count("![") >= 5
    return found


@pytest.mark.parametrize("game", games.NAMES)
def test_the_committed_pictures_are_those_that_the_game_draws_now(game):
    drawn = illustrations.drawn(game)
    kept = {path.name: path.read_text("utf-8") for path in illustrations.FOLDER.glob(f"{game}-*")}
    stale = sorted(name for name in drawn | kept if drawn.get(name) != kept.get(name))
    assert not stale, "Run `make pictures`, look at what changed, and commit it."
    assert sorted(file for _, file, _ in shown(game)) == sorted(drawn)


@pytest.mark.parametrize("game", games.NAMES)
def test_each_picture_stands_alone_and_has_the_prices_that_its_alt_text_gives(game):
    for alt, file, _ in shown(game):
        svg = (illustrations.FOLDER / file).read_text("utf-8")
        names = [each.get("id") for each in ElementTree.fromstring(svg).iter() if each.get("id")]
        assert len(names) == len(set(names))
        assert {*re.findall(r'(?:href="|url\()#?([^")]+)', svg)} <= set(names)
        assert "data-" not in svg
        assert [price for price in re.findall(r"\$[\d,]+\d", alt) if price not in svg] == []


def test_the_pictures_add_at_most_60_kb_to_the_download():
    pages = [page for game in games.NAMES for page in rules.pages(game).values()]
    words = [re.sub(r"<figure>.*?</figure>|<svg.*", "", page, flags=re.DOTALL) for page in pages]
    with_them, without = (sum(len(gzip.compress(page.encode())) for page in each) for each in (pages, words))
    assert 0 < with_them - without <= 60_000


@pytest.mark.parametrize(
    ("data", "kept"),
    [
        ("M10 10h20v20z", "m10 10l20 0 0 20z"),
        ("M200 10h20v20zM10 10 20.04 10.5", "m10 10l10 .5"),
        ("M50 50H200l10 5 10-5 10 5V90H50z", "m50 50l150 0 30 40-180 0z"),
        ("M-50-50H150V150H-50z", "m-50-50l200 0 0 200-200 0z"),
        ("m10 10q5-5 10 0t10 0", "m10 10q5-5 10 0 5 5 10 0"),
        ("M10-20Q50 90 90-20", "m10-20q40 110 80 0"),
    ],
)
def test_a_path_keeps_all_that_shows_in_the_frame_and_little_else(data, kept):
    assert paths.cut(data, FRAME) == kept


def test_cropping_follows_transforms_and_drops_what_nothing_uses_any_more():
    near, far = '<use href="#a" x="5"/>', '<use href="#b" x="900"/>'
    moved_in = '<g transform="translate(-1000 0) scale(2)"><circle cx="510" cy="5" r="1"/></g>'
    moved_out = '<g transform="rotate(180 300 0)"><circle cx="5" cy="5" r="1"/></g>'
    first, second = '<circle id="a" r="1"/>', '<circle id="b" r="1"/>'
    whole = f"<defs>{first}{second}</defs>{near}{far}{moved_in}{moved_out}"
    assert cropped(whole, FRAME) == f"<defs>{first}</defs>{near}{moved_in}"


def test_a_call_out_may_not_run_off_its_picture():
    with pytest.raises(ValueError, match="runs off"):
        Plate(100).note("Too near the edge", (20, 50))
