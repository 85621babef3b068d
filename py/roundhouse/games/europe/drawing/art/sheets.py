"""Where the ornaments and names go on each built-in board."""

from typing import NamedTuple

from roundhouse.core.geometry import Point

Name = tuple[
    str, str, float, float
]  # words, the curve that they are centred on, their size and their spacing


class Sheet(NamedTuple):
    name: str  # after "Railways of"
    geography: str  # the data file
    compass: Point
    title: Point  # the top left of its plate, as for the key
    key: Point
    ships: tuple[Point, ...]
    seas: tuple[Name, ...]
    lands: tuple[Name, ...]
    credit: str = ""


EUROPE = Sheet(
    name="Europe",
    geography="geography.toml",
    compass=(80, 520),
    title=(-62, 880),
    key=(2490, 1776),
    ships=((1075, 250), (1020, 1730)),
    seas=(
        ("ATLANTIC OCEAN", "M-90 830Q190 740 480 790", 34, 12),
        ("NORTH", "M900 410Q1060 380 1220 410", 34, 16),
        ("SEA", "M920 470Q1070 440 1220 470", 34, 16),
        ("BALTIC SEA", "M1660 520Q1900 480 1915 130", 25, 9),
        ("MEDITERRANEAN SEA", "M500 2005Q900 1935 1400 2040", 36, 15),
        ("BLACK SEA", "M2540 1480Q2700 1420 2890 1420", 30, 10),
        ("ADRIATIC", "M1490 1420Q1640 1570 1790 1670", 21, 7),
        ("IONIAN SEA", "M1690 2095Q1880 2085 1960 1880", 23, 8),
    ),
    lands=(
        ("BRITAIN", "M700 340Q770 520 790 800", 28, 16),
        ("SCANDINAVIA", "M1230 40Q1480-40 1730 0", 28, 12),
    ),
)
