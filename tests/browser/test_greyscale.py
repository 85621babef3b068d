"""Without colour, pieces differ in shape. A difference of shade alone does not count."""

from itertools import combinations

from roundhouse import games
from roundhouse.core.drawing import LIVERIES, badge, markup
from roundhouse.core.geometry import Box
from roundhouse.games.baron.drawing import lines, pieces
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.europe.drawing import mainlines, names, rails, towns
from roundhouse.games.europe.rules.board import GREY
from roundhouse.games.tiles.drawing import figures
from roundhouse.games.tiles.rules.tiles import ANIMALS
from tests.browser import tour

# For each pair of drawings, in grey at about their size on a phone: the pixels where one has a sharp edge
# and the other is flat.
COMPARE = """async ([drawings, pairs]) => {
  document.body.innerHTML = `<svg>${drawings.join("")}</svg>`;
  const box = document.querySelector("svg").getBBox();
  const [width, height] = [box.width + 40, box.height + 40].map((side) => Math.round(0.8 * side));
  const edges = await Promise.all(drawings.map(async (drawing) => {
    const frame = `viewBox="${box.x - 20} ${box.y - 20} ${box.width + 40} ${box.height + 40}"`;
    const file = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${drawing}</svg>`;
    const image = Object.assign(new Image(), {src: `data:image/svg+xml,${encodeURIComponent(file)}`});
    await image.decode();
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.fillStyle = "#e6e3c3";
    canvas.fillRect(0, 0, width, height);
    canvas.drawImage(image, 0, 0, width, height);
    const {data} = canvas.getImageData(0, 0, width, height);
    const grey = new Float32Array(width * height).map(
      (_, i) => 0.21 * data[4 * i] + 0.72 * data[4 * i + 1] + 0.07 * data[4 * i + 2]);
    return grey.map((level, i) => Math.abs(level - grey[i + 1]) + Math.abs(level - grey[i + width]));
  }));
  const isSharper = (one, other) => one > 40 && other < 1;
  const differs = (one, other) => isSharper(one, other) || isSharper(other, one);
  return pairs.map(([a, b]) => edges[a].filter((edge, i) => differs(edge, edges[b][i])).length);
}"""
FEWEST_PIXELS = 10


def families():
    """Each is a set of drawings that a player must be able to tell apart."""
    europe, america = games.rules("europe").board, games.rules("baron").board
    paris, goods = europe.cities["Paris"], [colour for colour in towns.PAINTS if colour != GREY]
    link = tour.positions("europe")["action"].state.links[0]
    unclaimed = (None,) * (len(europe.mainlines) - 1)
    owned = {
        "emblem": lambda colour: markup(badge(colour)),
        "link": lambda colour: rails.link(link, colour) + rails.owner_mark(link, colour),
        "hotel": lambda colour: towns.deeds(paris, (("H", colour),)),
        "mainline": lambda colour: mainlines.table(europe, (colour, *unclaimed)),
        "engine": lambda colour: markup(pieces.engine(colour, Train.FREIGHT, False)),
        "home": lambda colour: markup(pieces.house(colour, (0, 0))),
        "flag": lambda colour: markup(pieces.flag(colour, (0, 0))),
    }
    for name, draw in owned.items():
        yield name, {colour: draw(colour) for colour in LIVERIES}
    for index, railroad in enumerate(america.railroads):
        yield railroad.code, {colour: lines.railroad(america, index, colour) for colour in ("teal", "green")}
    yield "cube", {colour: towns.town(paris, GREY, (colour,), empty=False) for colour in goods}
    yield "city", {colour: names.label("Paris", colour, Box(0, 0, 110, 30)) for colour in towns.PAINTS}
    yield "figure", {kind: figures.figure(kind) for kind in ("car", "train", "traveller", *ANIMALS)}


def test_every_cube_city_and_owner_is_told_apart_by_shape(visit):
    page, alike = visit().page, {}
    for family, drawings in families():
        pairs = list(combinations(range(len(drawings)), 2))
        counts = page.evaluate(COMPARE, [[str(each) for each in drawings.values()], pairs])
        for pair, pixels in zip(combinations(drawings, 2), counts, strict=True):
            if pixels < FEWEST_PIXELS:
                alike[family, *pair] = pixels
    assert not alike
