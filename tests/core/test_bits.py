import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundhouse import BadCode
from roundhouse.core.bits import BitReader, BitWriter
from tests.core.samples import SEEDED


@pytest.mark.parametrize(
    ("kind", "values", "bits"),
    [
        ("below", (0, 1), ""),
        ("below", (3, 4), "11"),
        ("below", (3, 5), "011"),
        ("flag", (True,), "1"),
        ("number", (0,), "1"),
        ("number", (2,), "011"),
        ("number", (6,), "00111"),
        ("blob", (b"A",), "010" + "01000001"),
    ],
)
def test_how_each_kind_of_value_is_written(kind, values, bits):
    writer = BitWriter()
    getattr(writer, kind)(*values)
    assert writer.bits() == bits


@SEEDED
@given(st.lists(st.tuples(st.integers(0, 2**64), st.integers(1, 999), st.booleans(), st.binary(max_size=9))))
def test_what_is_written_is_read_back(rows):
    writer = BitWriter()
    for number, limit, flag, blob in rows:
        writer.number(number)
        writer.below(number % limit, limit)
        writer.flag(flag)
        writer.blob(blob)
    reader = BitReader(writer.bits())
    for number, limit, flag, blob in rows:
        read = reader.number(), reader.below(limit), reader.flag(), reader.blob()
        assert read == (number, number % limit, flag, blob)
    assert reader.position == len(reader.bits)


@pytest.mark.parametrize(("kind", "values"), [("below", (5, 5)), ("below", (-1, 5)), ("number", (-1,))])
def test_a_value_that_does_not_fit_is_not_written(kind, values):
    with pytest.raises(ValueError, match=r"not below|negative"):
        getattr(BitWriter(), kind)(*values)


@pytest.mark.parametrize(
    ("bits", "read", "why"),
    [
        ("", BitReader.flag, "ends in the middle"),
        ("001", BitReader.number, "ends in the middle"),
        ("0" * 70 + "1" * 80, BitReader.number, "number that cannot be read"),
        ("101", lambda reader: reader.below(5), "not in the game"),
        pytest.param("0" * 60 + "1" * 99, BitReader.blob, "ends in the middle", id="a vast blob"),
    ],
)
def test_bits_that_no_writer_wrote_are_a_bad_code(bits, read, why):
    with pytest.raises(BadCode, match=why):
        read(BitReader(bits))
