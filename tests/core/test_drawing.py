from roundhouse.core.drawing import badge, group, markup, pen


def test_markup_is_what_svgwrite_itself_writes():
    words = "<b>Ann & \"Bo\" 'Cy'</b>"
    drawing = group(
        [
            badge("teal"),
            pen.text(words, (1, 2.5), data_name=words),
            pen.polygon([(0, 0), (1, 2)]),
            pen.use("#a"),
        ]
    )
    assert markup(drawing) == drawing.tostring()
    assert "<b>" not in markup(drawing)
