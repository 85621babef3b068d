"""An American 4-4-0 and its tender, heading right. The origin is on the rail, under the middle."""

import math

from roundhouse.core.drawing import INK, PAPER, Element, group, pen

MAROON, BRASS, IRON, SMOKE = "#6d2320", "#c39a45", "#3c4a4c", "#ddd3bd"


def engine() -> Element:
    puffs = (
        (132, -160, 11),
        (112, -165, 14),
        (86, -166, 16),
        (58, -163, 14),
        (34, -164, 11),
        (12, -162, 8),
        (-8, -163, 5),
    )
    body = [
        # The tender, with its wood.
        pen.path("M-222-74q10-15 24-10 12-12 26-3 16-8 28 3 10 0 14 10Z", fill="#8d6a43"),
        pen.path("M-228-30v-38l-5-8h116l-5 8v38Z", fill=MAROON),
        pen.rect((-218, -63), (86, 24), rx=5, fill="none", stroke=BRASS),
        pen.path("M-234-30H168v7H-234Z", fill=INK),
        # The stack, domes, bell and lamp, and the boiler that they stand on.
        pen.path("M122-88v-18l-15-32 8-9h30l8 9-15 32v18Z", fill=INK),
        pen.path("M107-138h46", stroke=BRASS, stroke_width=3),
        pen.path("M-18-88q5-4 5-20 11-14 22 0 0 16 5 20ZM48-88q4-3 4-14 9-11 18 0 0 11 4 14Z", fill=BRASS),
        pen.path("M86-92q3-15 8-15t8 15Z", fill=BRASS),
        pen.path("M148-92v-20l11-6 11 6v20Z", fill=MAROON),
        pen.path("M144-92h28v3l-18 11Z", fill=INK),
        pen.path("M170-110q7 8 0 16Z", fill="#ffe9a3"),
        pen.path("M-42-92H16l22 4H114v40H-42Z", fill=IRON),
        pen.path("M114-88h36q12 20 0 40H114Z", fill=INK),
        pen.path(
            "M16-91v43M40-88v40M78-88v40M113-88v40M-42-74H146", stroke=BRASS, stroke_width=2.4, fill="none"
        ),
        # The cab, cylinder and cowcatcher.
        pen.path("M-104-44v-72h64v72Z", fill=MAROON),
        pen.path("M-116-115q42-15 84 0v4h-84Z", fill=INK),
        pen.path("M-96-82v-17q10-9 20 0v17ZM-68-82v-17q10-9 20 0v17Z", fill=PAPER),
        pen.rect((108, -52), (40, 22), rx=4, fill=BRASS),
        pen.path("M164-32 208-4H160Z", fill=MAROON),
        pen.path("M166-27l5 22M169-26l14 21M173-24l22 19", stroke=BRASS),
    ]
    wheels = [_wheel(x, 13, 8) for x in (-210, -182, -162, -134)] + [_wheel(x, 15, 8) for x in (104, 146)]
    return group(
        [
            group((pen.circle((x, y), radius) for x, y, radius in puffs), fill=SMOKE),
            group(body, stroke=INK, stroke_width=1.6, stroke_linejoin="round"),
            *wheels,
            _wheel(-62, 34, 14),
            _wheel(18, 34, 14),
            pen.path("M-52-24H28L108-40", fill="none", stroke=INK, stroke_width=7, stroke_linecap="round"),
            pen.path("M-52-24H28L108-40", fill="none", stroke=SMOKE, stroke_width=4, stroke_linecap="round"),
            pen.path("M-262 2H250", stroke=INK, stroke_width=3),
            pen.path("M-257 7H250", stroke=INK, stroke_width=5, stroke_dasharray="12 11.3"),
        ]
    )


def _wheel(x: int, radius: int, spokes: int) -> Element:
    turns = (math.tau * spoke / spokes for spoke in range(spokes))
    rays = "".join(f"M0 0 {radius * math.cos(turn):.1f} {radius * math.sin(turn):.1f}" for turn in turns)
    parts = [
        pen.circle((0, 0), radius, fill=PAPER),
        pen.path(rays, stroke=MAROON, stroke_width=2.4),
        pen.circle((0, 0), radius - 2, fill="none", stroke=INK, stroke_width=4),
        pen.circle((0, 0), radius / 5, fill=BRASS, stroke=INK),
    ]
    return group(parts, transform=f"translate({x} {-radius})")
