"""Codes as people really pass them on, and as they get damaged on the way."""

import json
import quopri
import string
import textwrap
from contextlib import suppress
from itertools import product
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import roundhouse
from roundhouse import BadCode
from roundhouse.core import codes
from roundhouse.core.files import json_object, text_of
from tests.core.samples import PAGE, SEEDED, played

CODE, OLDER = played().code(), played(moves=30).code()
BITS = codes.decode(CODE)
LINK = f"{PAGE}#{CODE}"
LETTERS = string.ascii_letters + string.digits


def wrapped(text, width, between="\n"):
    return between.join(text[start : start + width] for start in range(0, len(text), width))


def quoted_printable(text):
    return quopri.encodestring(text.encode()).decode()


PASSED_ON = {
    "bare": CODE,
    "in a link": LINK,
    "wrapped": wrapped(LINK, 72, "\r\n"),
    "wrapped and indented": textwrap.indent(wrapped(LINK, 40), "    "),
    "wrapped with hyphens": wrapped(CODE, 50, "-\n"),
    "wrapped for a shell": wrapped(CODE, 50, "\\\n"),
    "wrapped, then joined with spaces": wrapped(LINK, 60, " "),
    "quoted in a mail": f"On Monday, Ann wrote:\n> > {wrapped(LINK, 60, chr(10) + '> > ')}\n> Your move!\n",
    "above an older one": f"Mine: {CODE}\n\n> {PAGE}#{OLDER}",
    "quoted-printable": quoted_printable(f"Voilà: “{LINK}” \n"),
    "quoted-printable, bare": quoted_printable(f"“{CODE}”"),
    "quoted-printable, with invisible characters": quoted_printable(wrapped(LINK, 30, "\u200b")),
    "quoted-printable, with spaces ending its lines": quoted_printable(wrapped(LINK, 60, " \n")),
    "quoted-printable, in a box of one line": wrapped(CODE, 1, "="),
    "in angle brackets": f"<{LINK}> and <{CODE}>",
    "bare in angle brackets": f"<{CODE}>",
    "in punctuation": f'("{CODE}").',
    "in chat markup": f"*_`{CODE}`_*",
    "in Markdown": f"[our game]({LINK})",
    "shown shortened, then whole": f"[{LINK[:60]}…]({LINK})",
    "in an HTML link": f'<a href="{LINK}">{LINK[:60]}&hellip;</a>',
    "broken up in HTML": f"<p>{wrapped(CODE, 30, '<wbr>&shy;</span><br/><span class=x>')}</p>",
    "in JSON": json.dumps({"text": "Your move:\n" + wrapped(LINK, 50, "\u200b\r\n")}),
    "in an exported save": json.dumps({"previous": OLDER, "code": CODE}),
    "run into words": f"code{CODE}thanks",
    "among other scripts": f"请看{CODE}谢谢",
    "after words that start as codes do": f"RHINE trip, #RH2027, Redhill RH1 6AB: {CODE}",
    "after a name that starts as codes do": f"Your move, RH1{'x' * 21}\n{LINK}",
    "after a name that looks like JSON": f'{{"code": "x to move\n{LINK}',
    "percent-encoded": quote(LINK, safe=""),
    "percent-encoded twice": f"https://mail.example/?url={quote(quote(LINK, safe=''), safe='')}&data=05",
    "percent-encoded after wrapping": quote(wrapped(LINK, 50, "\u200b\r\n> ")),
    "percent-encoded letter by letter": "".join(f"%{ord(letter):02x}" for letter in LINK),
    "with tracking before the fragment": f"{PAGE}?utm_source=chat&fbclid=RH1{'x7' * 20}#{CODE}",
    "with tracking after the fragment": f"{LINK}?utm_source=chat&amp;fbclid=IwAR0x",
    "with a text fragment": f"{LINK}:~:text=Ann",
    "with invisible characters": wrapped(LINK, 1, "\u200b\u00ad\u2060\ufeff\u200e"),
}


@pytest.mark.parametrize("how", PASSED_ON)
def test_a_code_opens_however_it_was_passed_on(how):
    assert roundhouse.load(PASSED_ON[how]).code() == CODE


@pytest.mark.parametrize("gap", ["\n", "=\r\n", "\n> ", "\u200b", "%0A", "<wbr>"])
def test_a_link_may_be_broken_anywhere(gap):
    assert {codes.decode(LINK[:place] + gap + LINK[place:]) for place in range(len(LINK))} == {BITS}


MESSAGE = f"Zoë’s move:\r\n{wrapped(LINK, 70, chr(13) + chr(10))}\r\n"
ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252 mac-roman"
FILES = {
    **{encoding: MESSAGE.encode(encoding) for encoding in ENCODINGS.split()},
    "DOS": f"{CODE}\r\n\x1a".encode(),
    "rich text": (
        r"{\rtf1\ansi{\fonttbl\f0 Arial;}\f0\fs24 " + wrapped(CODE, 40, r"\'a0\par ") + "}"
    ).encode(),
}


@pytest.mark.parametrize("kind", FILES)
def test_a_code_opens_from_a_file_saved_by_any_editor(kind):
    assert codes.decode(text_of(FILES[kind])) == BITS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_is_no_part_of_a_files_text(encoding):
    assert json_object('\ufeff{"name": "Zoë"}'.encode(encoding)) == {"name": "Zoë"}


def test_a_file_that_is_not_text_is_refused_as_such():
    with pytest.raises(BadCode, match="not text"):
        text_of(b"PK\x03\x04\x14\x00word/document.xml")


def test_a_code_is_letters_and_digits_only():
    assert set(CODE) <= set(LETTERS)


@pytest.mark.parametrize("around", ["{}", PAGE + "#{}", "Try ({}). " + "See you on Sunday. " * 30])
def test_every_cut_is_refused_as_cut_short(around):
    for length in range(3 if "Sunday" in around else 1, len(CODE)):
        with pytest.raises(BadCode, match=r"cut short|claims to be over" if length < 6 else "cut short"):
            roundhouse.load(around.format(CODE[:length]))


def test_a_cut_code_says_how_much_is_missing():
    with pytest.raises(BadCode, match=f"lacks 9 of its {len(CODE)} characters"):
        roundhouse.load(CODE[:-9])


def test_a_code_that_has_lost_its_start_says_so():
    for lost in range(1, 60):
        with pytest.raises(BadCode, match="at its start"):
            roundhouse.load(CODE[lost:])


def test_every_single_altered_character_is_refused_as_altered():
    code = played(moves=6).code()
    for place, letter in product(range(len(code)), LETTERS):
        if letter != code[place]:
            with pytest.raises(BadCode, match="altered"):
                roundhouse.load(code[:place] + letter + code[place + 1 :])


def test_a_character_lost_added_or_swapped_is_refused():
    for place in range(3, len(CODE) - 1):
        start, one, other, end = CODE[:place], CODE[place], CODE[place + 1], CODE[place + 2 :]
        for middle in {other, one + one + other, other + one} - {one + other}:
            if not (start + middle + end).startswith(CODE):
                with pytest.raises(BadCode, match=r"cut short|altered|claims to be over"):
                    roundhouse.load(start + middle + end)


@pytest.mark.parametrize("change", [str.lower, str.upper])
def test_a_change_of_case_is_refused_as_altered(change):
    with pytest.raises(BadCode, match="altered"):
        roundhouse.load(change(LINK))


@pytest.mark.parametrize("damaged", [LINK[:-20], wrapped(LINK[:-20], 33), CODE[:50] + "xx" + CODE[52:]])
def test_an_older_code_quoted_below_never_opens_in_place_of_a_damaged_one(damaged):
    with pytest.raises(BadCode, match=r"cut short|altered"):
        roundhouse.load(f"Your move: {damaged}\n\n> {PAGE}#{OLDER}")


@pytest.mark.parametrize("text", ["", "hello", "THE RHINE", PAGE, f"{PAGE}?fbclid={'x7' * 20}"])
def test_text_without_a_code_says_so(text):
    with pytest.raises(BadCode, match="no game code here"):
        roundhouse.load(text)


@pytest.mark.parametrize("thing", [None, 7, CODE.encode()])
def test_only_text_is_a_code(thing):
    with pytest.raises(BadCode, match="A code is text"):
        roundhouse.load(thing)


def test_a_newer_format_is_named_as_such():
    with pytest.raises(BadCode, match="newer release"):
        roundhouse.load("RH2" + "anything" * 9)


def test_text_and_codes_beyond_the_limits_are_refused_unread():
    with pytest.raises(BadCode, match="over 1,000,000 characters"):
        roundhouse.load(CODE + " " * 1_000_000)
    with pytest.raises(BadCode, match="over 100,000 characters"):
        roundhouse.load(codes.encode("1" * 8 * 75_000))
    assert codes.decode(codes.encode("1" * 8 * 74_000)) == "1" * 8 * 74_000


@SEEDED
@given(st.binary(min_size=1, max_size=100), st.text(), st.text())
def test_any_bytes_come_back_from_amid_any_text(data, before, after):
    bits = "".join(f"{byte:08b}" for byte in data)
    assert codes.decode(f"{before} {codes.encode(bits)} {after}") == bits


@SEEDED
@given(st.lists(st.tuples(st.integers(0, len(LINK)), st.integers(0, 5), st.text(max_size=4)), max_size=4))
def test_a_mangled_link_is_the_same_game_or_a_bad_code(edits):
    text = LINK
    for place, lost, added in edits:
        text = text[:place] + added + text[place + lost :]
    with suppress(BadCode):
        assert roundhouse.load(text).code() == CODE
