"""The term reader: each case gives a text and the term in plain prefix form, or its error."""

import pytest

from mdd.base.source import Source
from mdd.mercury.syntax.item_reader import read_items
from mdd.mercury.syntax.reader import MAX_NESTING, ReadError, read_term
from mdd.mercury.syntax.terms import (
    Compound,
    ImplementationTerm,
    IntegerTerm,
    VariableTerm,
    list_elements,
    operands,
)


def plain(term):
    match term:
        case Compound(name, arguments):
            return f"{name}({' '.join(map(plain, arguments))})" if arguments else name
        case VariableTerm(name):
            return name
        case ImplementationTerm(name):
            return f"${name}"
        case IntegerTerm(value, type_name) if type_name != "int":
            return f"{value}:{type_name}"
    return repr(term.value)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A + B * C - D", "-(+(A *(B C)) D)"),
        ("A ++ B ++ C", "++(A ++(B C))"),
        ("a :- b, c ; d -> e", ":-(a ;(,(b c) ->(d e)))"),
        ("if a then b else if c then d else e", "else(if(then(a b)) else(if(then(c d)) e))"),
        ("some [X] not p(X), q", ",(some([|](X []) not(p(X))) q)"),
        ("- X * Y", "*(-(X) Y)"),
        ("1 -1", "-(1 1)"),
        ("1 - -1.5", "-(1 -1.5)"),
        ("-(1)", "-(1)"),
        ("-1u", "-(1:uint)"),
        ("f(+, (mod), a :- b, X::in)", "f(+ mod :-(a b) ::(X in))"),
        ("X = '-' -> a", "->(=(X -) a)"),
        ("[a, b | T]", "[|](a [|](b T))"),
        ("{}, {a, b}", ",({} {}(a b))"),
        ("{a -> b, c ; d}", "{}(;(->(a ,(b c)) d))"),
        ("F(X)(Y)", "((F X) Y)"),
        ("m.f(X)(Y)", "(.(m f(X)) Y)"),
        ("a.b__c(X)", ".(.(a b) c(X))"),
        ("int.(A - B)", ".(int -(A B))"),
        ("'new m__c'(X)", ".(m new c(X))"),
        ("A `f` B `m.g` C `H` D", "(H .(m g(f(A B) C)) D)"),
        ("!.S ^ a ^ b := !:S", ":=(^(!.(S) ^(a b)) !:(S))"),
        ("X <<u 1 <<uint.one", "<<(<<u(X 1) .(uint one))"),
        ("f(0'a, 0' , 0'', 0x_ff, 0o17, 0b1_0, 1_000)", "f(97 32 39 255 15 2 1000)"),
        ("f(1i8, 2_u64, 3i)", "f(1:int8 2:uint64 3)"),
        ("f(1.5e3, 1e-2, 1_0.0_1)", "f(1500.0 0.01 10.01)"),
        (r'"a""b\x41\\101\\u00e9\e' + "\\\n" + "''\"", repr("a\"bAA\u00e9\x1b''")),
        ("'it''s'", "it's"),
        ("$pred", "$pred"),
        ("a /* b. */ + % c.\n#12\nd.", "+(a d)"),
    ],
)
def test_reads(text, expected):
    assert plain(read_term(text)) == expected


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("", 1, "expected a term"),
        ("a. b", 4, "one term"),
        ("f(a", 3, "the text ends"),
        ("f(a]", 4, "`,` or `)`"),
        ("f()", 3, "leave out the parentheses"),
        ("f (a)", 3, "remove the space"),
        ("a = b = c", 7, "needs parentheses"),
        ("X = if a then b else c", 5, "needs parentheses"),
        ("X = mod", 5, "write `(mod)`"),
        ("a `f b", 6, "closing backquote"),
        ('X = "abc', 5, "never closed"),
        ("a /* b", 3, "no closing"),
        (r'"ab\q"', 4, "not an escape"),
        (r'"\x41"', 2, "closing backslash"),
        (r'"\u12"', 2, "4 hexadecimal digits"),
        (r'"\x110000\"', 2, "Unicode"),
        (r'"\0\"', 2, "null character"),
        ("a \u201c", 3, "U+201C"),
        ("f(a, g(b).", 10, "`(` at line 1, column 2 is still open"),
        ("f(a))", 5, "no bracket is open"),
        ("(if a then b, else c)", 15, "remove the comma"),
        ("p :- a,\nq :- b", 3, "comma that ends line 1 be a full stop"),
        ("X != 1", 3, "write `\\=`"),
        ("a || b", 3, "write `;`"),
        ("// a b", 4, "starts with `%`"),
        (":- type t = a | b", 15, "`:- type colour ---> red ; green.`"),
        (":- pred p det", 11, "write `is`"),
        ("p :- X % 2 = 0.\nq", 1, "`mod`"),
        ("f(.5)", 4, "`0.5`"),
        ("9" * 5000, 1, "digits"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refuses(text, column, message):
    with pytest.raises(ReadError) as caught:
        read_term(text)
    assert message in caught.value.diagnostic.message
    assert caught.value.diagnostic.span.first.column == column


def test_an_error_costs_only_its_item():
    reading = read_items(Source("t.m", 'a.\nb(. \nc("x. y").\nd e.\nf'))
    assert [item.span.text for item in reading.items] == ["a.", 'c("x. y").']
    assert [error.span.line for error in reading.errors] == [2, 4, 5]


def test_spans_cover_what_was_written():
    term = read_term("(A + B) * m.f( X )")
    left, right = term.arguments
    assert [term.span.text, term.name_span.text] == ["(A + B) * m.f( X )", "*"]
    assert [left.span.text, right.span.text] == ["A + B", "m.f( X )"]
    assert right.arguments[1].name_span.text == "f"


def test_long_lists_and_chains_do_not_recurse():
    assert len(list_elements(read_term(str(list(range(10_000)))))) == 10_000
    for operator in (",", ";", "+"):
        assert len(operands(read_term(operator.join("A" * 10_000)), operator)) == 10_000


def test_deep_nesting_is_an_error():
    with pytest.raises(ReadError, match="nested too deeply"):
        read_term("(" * (MAX_NESTING + 1) + "a" + ")" * (MAX_NESTING + 1))
