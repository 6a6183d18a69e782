"""The code units of strings, which are remembered for long ones."""

from mdd.mercury.engine.primitives.utf8 import units_of


def test_a_string_in_use_stays_encoded_while_others_come_and_go():
    text = "é" * 1000
    units = units_of(text)
    for count in range(200, 300):
        assert units_of("€" * count) == ("€" * count).encode()
        assert units_of(text) is units


def test_strings_of_one_size_in_turn_each_give_their_own_units():
    for code in range(0x100, 0x200):
        assert units_of(chr(code) * 500) == chr(code).encode() * 500


def test_a_surrogate_that_stands_for_no_byte_is_encoded_as_the_replacement_character():
    assert units_of("a\ud800\udc80") == "a\ufffd".encode() + b"\x80"
