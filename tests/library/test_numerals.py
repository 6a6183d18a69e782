"""Numerals of any length in any base."""

import random

from mdd.mercury.engine.primitives.numerals import read_signed, spell_digits


def test_a_long_number_is_read_back_from_its_digits():
    choose = random.Random(1)
    for base in (2, 7, 10, 16, 36):
        for number in (0, base**5000, base**5000 - 1, choose.getrandbits(30_000)):
            digits = spell_digits(number, base)
            assert digits == "0" or not digits.startswith("0")
            assert read_signed(f"-{digits.lower()}", base) == -number


def test_long_numbers_are_spelt_as_python_spells_them():
    number = random.Random(2).getrandbits(30_000) << 9_000
    assert spell_digits(number, 16) == f"{number:X}"


def test_only_the_digits_of_the_base_are_read():
    texts = ["", "-", "+-1", "1_0", " 1", "8", "0o7", "٣"]
    assert [read_signed(text, 8) for text in texts] == [None] * len(texts)
