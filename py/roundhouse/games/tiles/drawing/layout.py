"""Where things stand on a tile. Each tile has scenery of its own, the same every time."""

from typing import NamedTuple

from roundhouse.core.chance import Chance
from roundhouse.core.html import Html, h
from roundhouse.games.tiles.drawing import buildings, scenery
from roundhouse.games.tiles.drawing.buildings import BARN_RADIUS, HOUSE_RADIUS, STATION_RADIUS
from roundhouse.games.tiles.drawing.geometry import border, clearance, inside, outlines, runs
from roundhouse.games.tiles.drawing.landmarks import LANDMARK_RADIUS, landmark
from roundhouse.games.tiles.drawing.scenery import PLOT_RADIUS, TREE_RADIUS
from roundhouse.games.tiles.rules.tiles import BARN, TRAIN, Design, Tile, face, remembered

_PIN_RADIUS = 10
_VILLAGE_HOUSES = 4
_GRASS_TINTS = ("#bcda88", "#a2c76c", "#bcda88")
_STREETS = [complex(x, y) for x in (-38.5, -19, 0, 19, 38.5) for y in (-38.5, -19, 0, 19, 38.5)]
_YARDS = [complex(x, y) for x in (-30, -25, 0, 25, 30) for y in (-30, -25, 0, 25, 30)]


class Prop(NamedTuple):
    at: complex
    radius: float
    drawing: Html
    scale: float = 1
    flat: bool = False  # it lies on the ground, under everything that stands


def _pin_spot(design: Design, pin: str) -> complex:
    stretch = design.railways[0] if pin == TRAIN or not design.highways else design.highways[0]
    if design.station or design.overpass:
        return border(stretch[-1 if pin == TRAIN else 0]) * 0.7
    if len(stretch) == 2:
        spots = runs(design, stretch)[0].spots()
        return spots[len(spots) // 2]
    return 0


@remembered()
def spots(tile: Tile) -> dict[str, complex]:
    """Where the tile's pinpoints and Barn are."""
    found = {pin: _pin_spot(tile.design, pin) for pin in tile.design.pins}
    if (piece := face(tile).layers[BARN].spot) is not None:
        outline = outlines(tile.design)[piece]
        within = (at for at in _YARDS if inside(outline, at))

        def room(at: complex) -> float:
            to_pins = min((abs(at - pin) - _PIN_RADIUS for pin in found.values()), default=BARN_RADIUS)
            to_station = abs(at) - STATION_RADIUS + 2 if tile.design.station else BARN_RADIUS
            return min(clearance(tile, at), to_pins, to_station) + clearance(tile, at) / 100

        found[BARN] = max(within, key=room)
    return found


def patches(tile: Tile) -> list[tuple[complex, str]]:
    """Lighter and darker grass, so that the land is not one flat green."""
    chance = Chance(tile.number).fork(1)
    return [(complex(chance.below(57) - 28, chance.below(57) - 28), tint) for tint in _GRASS_TINTS]


class _Plot:
    """A tile while things are being stood on it."""

    def __init__(self, tile: Tile) -> None:
        self.tile, self.design = tile, tile.design
        self.chance = Chance(tile.number)
        self.props = [Prop(at, _PIN_RADIUS, Html()) for spot, at in spots(tile).items() if spot != BARN]

    def has_room(self, at: complex, radius: float, overlap: float = 0) -> bool:
        apart = all(abs(at - prop.at) >= radius + prop.radius - overlap for prop in self.props)
        return apart and clearance(self.tile, at) >= radius

    def anywhere(self) -> complex:
        return complex(self.chance.below(85) - 42, self.chance.below(85) - 42)

    def build_houses(self) -> None:
        free = [at for at in _STREETS if self.has_room(at, HOUSE_RADIUS - 1, overlap=2)]
        if self.design.village:
            heart = max(free, key=lambda at: sum(abs(at - other) < 30 for other in free))
            free = sorted(free, key=lambda at: abs(at - heart))[:_VILLAGE_HOUSES]
            self.props += [Prop(at, HOUSE_RADIUS, buildings.village_green(), flat=True) for at in free]
        for at in free:
            garden = self.design.town and not self.chance.below(8)
            drawing = self.chance.choice(scenery.woods()[0] if garden else buildings.houses())
            self.props.append(Prop(at, HOUSE_RADIUS + 1, drawing))

    def plant(self) -> None:
        chance = self.chance
        fields = [at for at in chance.shuffled(_YARDS) if self.has_room(at, PLOT_RADIUS + 1)]
        for at in fields[: chance.choice((0, 0, 1, 1, 2))]:
            if self.has_room(at, PLOT_RADIUS):
                plot = h("g", chance.choice(scenery.plots()), transform=f"rotate({chance.below(25) - 12})")
                self.props.append(Prop(at, PLOT_RADIUS, plot, flat=True))
        wood = chance.choice(scenery.woods())
        for _ in range(4):
            grove = self.anywhere()
            for _ in range(7):
                at, scale = grove + self.anywhere() * 0.4, 0.85 + chance.below(5) / 12
                if self.has_room(at, TREE_RADIUS * scale + 1, overlap=4):
                    self.props.append(Prop(at, TREE_RADIUS * scale - 1, chance.choice(wood), scale))
        for _ in range(16):
            if self.has_room(at := self.anywhere(), 5):
                self.props.append(Prop(at, 5, chance.choice(scenery.tufts()), flat=True))


@remembered()
def props(tile: Tile) -> tuple[Prop, ...]:
    plot, design = _Plot(tile), tile.design
    if tile.objective:
        plot.props.append(Prop(0, LANDMARK_RADIUS + 4, landmark(tile.objective)))
    elif design.station:
        plot.props.append(Prop(0, STATION_RADIUS, buildings.station()))
    elif design.overpass:
        plot.props.append(Prop(0, STATION_RADIUS, Html()))
    if design.barn is not None:
        plot.props.append(Prop(spots(tile)[BARN], BARN_RADIUS + 2, buildings.barn()))
    if design.built_up:
        plot.build_houses()
    if not design.town:
        plot.plant()
    return tuple(prop for prop in plot.props if prop.drawing)
