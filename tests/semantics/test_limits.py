"""Text that is short to write but long to check is refused by name, or checked at once."""

import pytest

from mdd.base.source import SourceError, read_source
from mdd.mercury.syntax.item_reader import MAX_SYNTAX_ERRORS
from mdd.mercury.syntax.lexer import MAX_TOKENS
from tests.semantics.harness import load


def doubling(name):
    pairs = "".join(f"{name}{n + 1} = {{{name}{n}, {name}{n}}}, " for n in range(60))
    return f"{name}0 = 1, {pairs}"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f":- pred p is det. p :- {doubling('X')} _ = X60.", "type-too-large"),
        (
            f":- pred p is semidet. p :- {doubling('X')} {doubling('Y')} X60 = Y60.",
            "type-too-large",
        ),
        (f"p(X60) :- {doubling('X')} true.", "inference"),
        (
            ":- type t0 == int. "
            + "".join(f":- type t{n + 1} == {{t{n}, t{n}}}. " for n in range(30)),
            "type-too-large",
        ),
    ],
    ids=["closed", "unified", "inferred", "declared"],
)
def test_a_type_that_doubles_again_and_again_is_refused(text, code):
    assert code in load(text).check()[0].code


def test_reading_stops_after_many_syntax_errors():
    errors = load("p(. \n" * 2000).check()
    assert len(errors) == MAX_SYNTAX_ERRORS + 1
    assert "too many syntax errors" in errors[-1].message


def test_reading_stops_after_many_unclosed_quotes():
    errors = load('p(\\" ' * 2000).check()
    assert [error.code for error in errors] == ["syntax"]


def test_clauses_that_differ_only_at_the_end_of_a_long_list_are_a_switch():
    start = "0, " * 1000
    text = f""":- import_module list. :- pred p(list(int)::in, int::out) is semidet.
        p([{start}1], 1). p([{start}2], 2)."""
    assert load(text).check() == []


def test_a_long_chain_of_names_for_an_inst():
    chain = "".join(f":- inst i{n + 1} == i{n}. " for n in range(2000))
    text = f":- inst i0 == bound(1). {chain} :- pred p(int::out(i2000)) is det. p(2)."
    assert [error.code for error in load(text).check()] == ["mode-error"]


def test_an_impossible_file_name_is_refused():
    with pytest.raises(SourceError, match="not a possible name"):
        read_source("a\0.m")


def test_reading_stops_at_an_item_of_too_many_tokens():
    [error] = load("p(" + "0, " * MAX_TOKENS + "0).\nq(.").check()
    assert "tokens" in error.message


def test_only_the_first_misspelt_names_get_a_guess():
    text = "".join(f":- pred check{n} is det. check{n} :- chek{n}.\n" for n in range(100))
    guessed = ["did you mean" in error.message for error in load(text).check()]
    assert (len(guessed), guessed[0], guessed[-1]) == (100, True, False)
