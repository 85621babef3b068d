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

_OURS = "AN ORIGINAL BOARD FOR ROUNDHOUSE"

EASTERN_US = Sheet(
    name="the Eastern United States",
    geography="geography/eastern-us.toml",
    compass=(1830, 1620),
    title=(2220, 1190),
    key=(2430, 1720),
    ships=((2560, 520), (790, 2010)),
    seas=(
        ("ATLANTIC OCEAN", "M1500 1990Q1950 1960 2400 1800", 36, 15),
        ("GULF OF MEXICO", "M-40 2030Q220 1990 520 2040", 28, 9),
        ("MICHIGAN", "M782 225Q800 90 880-5", 18, 3),
        ("HURON", "M1090 0Q1200 50 1215 230", 19, 5),
        ("ONTARIO", "M1440 250Q1540 205 1680 195", 17, 4),
    ),
    lands=(("CANADA", "M1380 60Q1560-10 1780-30", 28, 16),),
    credit=_OURS,
)

IRELAND = Sheet(
    name="Ireland",
    geography="geography/ireland.toml",
    compass=(-380, 500),
    title=(-600, 740),
    key=(1110, 1255),
    ships=((160, 130), (780, 1450)),
    seas=(
        ("ATLANTIC OCEAN", "M-620 1470Q-340 1390-40 1440", 32, 11),
        ("IRISH SEA", "M1130 1080Q1230 800 1200 500", 30, 13),
        ("CELTIC SEA", "M480 1560Q760 1570 1060 1510", 26, 11),
    ),
    lands=(("SCOTLAND", "M1270 50Q1380 10 1500 20", 22, 6),),
    credit=_OURS,
)

MORE = {"eastern-us": EASTERN_US, "ireland": IRELAND}
