"""Cards and Barons, shown as cards."""

from functools import cache
from zlib import crc32

from roundhouse.core.chance import Chance
from roundhouse.core.data import read_toml
from roundhouse.core.drawing import INK, Element, group, inline, pen
from roundhouse.core.geometry import Box
from roundhouse.core.html import NOTHING, Child, Html, h
from roundhouse.core.intents import Intent
from roundhouse.core.words import count
from roundhouse.games.europe import text
from roundhouse.games.europe.rules import cards
from roundhouse.games.europe.rules.cards import Card, Decks
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.state import HIDDEN

_GOAL = "A goal. It cannot be taken: the first player to meet it scores {points}."
_AT_ONCE = "Taking it is one action. It is used there and then."
_KEPT = "Taking it is one action. It works for its holder until the game ends."
_TIPS = {
    cards.CITY_GROWTH: _AT_ONCE,
    cards.NEW_INDUSTRY: _AT_ONCE,
    cards.TUNNEL_ENGINEER: "Taking it is one action. Its holder keeps it for a build of their choice.",
}

_ART = read_toml("roundhouse.games.europe", "faces.toml")
VIGNETTES = _ART["vignettes"]
_GOLD = "#d9ab3c"


@cache
def _vignette(kind: str) -> Html:
    return inline(Box(0, 0, 48, 32), pen.path(VIGNETTES[kind], fill="currentColor", fill_rule="evenodd"))


def _invented(key: str) -> dict[str, str]:
    """A sitter for a Baron whom the art does not know, who always looks the same."""
    chance, known = Chance(crc32(key.encode(errors="replace"))), list(_ART["portraits"].values())
    choices = (
        ("hair", "sides"),
        ("whiskers", "beard", "moustache", "whiskers moustache"),
        ("", "hat", "spectacles"),
    )
    features = " ".join(map(chance.choice, choices))
    return {"coat": chance.choice(known)["coat"], "hair": chance.choice(known)["hair"], "features": features}


@cache
def _portrait(coat: str, hair: str, features: str) -> Html:
    worn = map(_ART["features"].__getitem__, features.split())
    parts: list[Element] = [
        pen.path("M-33 34Q-28 23-8 18H8Q28 23 33 34A42 50 0 0 1-33 34Z", fill=coat),
        pen.path("M-7 12H7L9 19 0 34-9 19Z", fill="#fffaf0"),
        pen.path("M-6 19 6 25V19L-6 25Z", fill=INK),
        pen.ellipse((0, -4), (14, 19), fill="#ecc9a4"),
        pen.path("M-7-6h2.4M4.6-6H7M0-5-1.5 1.5H1M-3 10Q0 11 3 10", fill="none", stroke_width=1.5),
    ]
    parts += (pen.path(feature["path"], fill=feature.get("fill", hair)) for feature in worn)
    oval = {"center": (0, 3), "r": (42, 50)}
    return inline(
        Box(-46, -51, 92, 108),
        pen.ellipse(**oval, fill="#dfd6b8"),
        group(parts, stroke=INK, stroke_width=0.9, stroke_linejoin="round", stroke_linecap="round"),
        pen.ellipse(**oval, fill="none", stroke=_GOLD, stroke_width=5),
    )


def card(
    edition: Edition, shown: Card, more: Html = NOTHING, do: Intent | None = None, copies: int = 1
) -> Html:
    return h(
        "button.card" if do else "div.card",
        h(
            "span.band",
            _vignette(shown.kind),
            h("b", shown.kind, h("small", shown.city, copies > 1 and f"{copies} cards")),
        ),
        h("span.text", text.card_effect(edition, shown), more),
        shown.is_goal and h("span.worth", f"+{shown.points}"),
        classes="goal" if shown.is_goal else "place" if shown.city else "works",
        type="button" if do else None,
        do=do,
        tip=_GOAL.format(points=count(shown.points, "point"))
        if shown.is_goal
        else _TIPS.get(shown.kind, _KEPT),
        tabindex=None if do else 0,
    )


def baron(decks: Decks, key: str, *more: Child) -> Html:
    if key == HIDDEN:
        words = "It was dealt on another device, and scores nothing unless that device opens it."
        return h("div.card.baron", h("b", "A sealed Baron"), h("span.text", words), more)
    shown = decks.barons[key]
    each = " each" if shown.aim.startswith("each") else ""
    return h(
        "div.card.baron",
        _portrait(**_ART["portraits"].get(key) or _invented(key)),
        h("b", shown.name),
        h("span.points", f"{shown.points} points{each} at the end"),
        h("span.text", shown.text),
        more,
        tip="A Baron is a secret goal. It is shown and scored when the game ends.",
    )
