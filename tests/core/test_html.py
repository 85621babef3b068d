from html.parser import HTMLParser

from hypothesis import example, given
from hypothesis import strategies as st

from roundhouse.core.html import Html, h, join
from tests.core.samples import SEEDED


class Parsed(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@SEEDED
@given(st.text("<>&\"'/=; a#3!-é"))
@example('"><script>alert(1)</script>')
@example("&lt;")
def test_text_stays_text_in_an_element_an_attribute_and_a_class(text):
    parsed = Parsed(h("p.name", [text], title=text, classes=f"a{text}"))
    assert parsed.elements == [("p", {"class": f"name a{text}", "title": text})]
    assert parsed.text == text


def test_markup_is_not_escaped_again():
    assert h("p", h("b", "A & B"), Html("<hr>")) == "<p><b>A &amp; B</b><hr></p>"


def test_markup_that_has_been_added_to_text_counts_as_text():
    assert join(h("br") + "<i>") == "&lt;br&gt;&lt;i&gt;"


def test_none_and_false_are_left_out_but_zero_is_not():
    assert join(None, False, 0, ["a", (n for n in (1, 2))]) == "0a12"
    assert h("input", value=0, disabled=False, title=None, required=True) == '<input value="0" required>'


def test_attributes_are_named_as_the_page_expects():
    made = h("label", do="build", point="city", aria_pressed="true", for_="x")
    assert made == '<label data-do="build" data-point="city" aria-pressed="true" for="x"></label>'
