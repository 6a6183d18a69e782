"""Tokens to terms, by precedence climbing.

A syntax error costs the item that holds it: reading goes on after that item's full stop. Lists and
chains of infix operators are read in loops, so only brackets and prefix operators nest.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from mdd.base.source import Diagnostic, Source, Span
from mdd.mercury.syntax import messages
from mdd.mercury.syntax.lexer import MAX_TOKENS, TokenKind, Tokens, tokenise
from mdd.mercury.syntax.literals import (
    LiteralError,
    character_code,
    float_value,
    integer_value,
    quoted_value,
)
from mdd.mercury.syntax.mistakes import Mistake
from mdd.mercury.syntax.operators import (
    BACKQUOTED,
    BINARY_PREFIX,
    INFIX,
    LOOSEST,
    OPERATOR_NAMES,
    PREFIX,
    TIGHTEST,
    Operator,
)
from mdd.mercury.syntax.terms import (
    Compound,
    FloatTerm,
    ImplementationTerm,
    IntegerTerm,
    StringTerm,
    Term,
    VariableTerm,
    arguments_of,
)

MAX_NESTING = 5000

_Value = TypeVar("_Value")

# Reading a member from its enum is slow, and these are tested at every token.
_NAME, _GRAPHIC, _QUOTED = TokenKind.NAME, TokenKind.GRAPHIC, TokenKind.QUOTED
_VARIABLE, _COMMA, _BACKQUOTE = TokenKind.VARIABLE, TokenKind.COMMA, TokenKind.BACKQUOTE
_OPEN, _CLOSE = TokenKind.OPEN, TokenKind.CLOSE
_NAMES = (_NAME, _GRAPHIC, _QUOTED)
_ENDS = (TokenKind.END, TokenKind.END_OF_TEXT)
_CANNOT_START_TERM = (
    *(_COMMA, _CLOSE, _BACKQUOTE, *_ENDS),
    *(TokenKind.CLOSE_LIST, TokenKind.CLOSE_CURLY, TokenKind.BAR),
)


class ReadError(Exception):
    """A term or an item is malformed."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(str(diagnostic))
        self.diagnostic = diagnostic


def _error(span: Span, message: str) -> ReadError:
    return ReadError(Diagnostic(span, "syntax", message))


class Sentence(NamedTuple):
    """A term that ends in a full stop. The span includes the full stop."""

    term: Term
    span: Span


def read_sentence(source: Source, tokens: Tokens) -> Sentence:
    """Raises `ReadError`."""
    return _Parser(source, tokens).sentence(needs_full_stop=True)


def read_term(text: str, path: str = "<goal>") -> Term:
    """The one term of `text`, whose full stop may be left out. Raises `ReadError`."""
    source = Source(path, text)
    items = list(tokenise(source.text))
    if not items:
        raise _error(Span(source, 0, 0), messages.NO_TERM)
    term = _Parser(source, items[0]).sentence(needs_full_stop=False).term
    if len(items) > 1:
        raise _error(Span(source, items[1].starts[0], items[1].ends[0]), messages.SECOND_TERM)
    return term


class _Pending(NamedTuple):
    """An infix operator whose right operand is being read."""

    left: Term
    start: int
    functor: Term
    priority: int
    outer_minimum: int


class _Parser:
    def __init__(self, source: Source, tokens: Tokens) -> None:
        self._source = source
        self._tokens = tokens
        self._text = source.text
        self._kinds = tokens.kinds
        self._starts = tokens.starts
        self._ends = tokens.ends
        self._next = 0
        self._depth = 0
        self._priority = TIGHTEST
        """That of the operand read last."""

    def sentence(self, needs_full_stop: bool) -> Sentence:
        if len(self._kinds) > MAX_TOKENS:
            raise _error(self._token_span(0), messages.too_long(MAX_TOKENS))
        try:
            term = self._term(LOOSEST, in_argument=False)
        except RecursionError:
            raise _error(self._token_span(0), messages.too_deep(MAX_NESTING)) from None
        if self._kinds[self._next] not in _ENDS:
            raise self._unexpected("an operator or a full stop")
        if needs_full_stop and self._kinds[self._next] is TokenKind.END_OF_TEXT:
            raise _error(self._token_span(self._next - 1), messages.NO_FULL_STOP)
        return Sentence(term, Span(self._source, self._starts[0], self._ends[-1]))

    def _term(self, minimum: int, in_argument: bool) -> Term:
        """The longest term whose operator has at least this priority."""
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise _error(self._token_span(self._next), messages.too_deep(MAX_NESTING))
        pending: list[_Pending] = []
        start = self._starts[self._next]
        left = self._operand(minimum, in_argument)
        priority = self._priority
        while True:
            operator = self._infix_operator(in_argument)
            if operator and operator.priority >= minimum and priority >= operator.operands[0]:
                functor = self._infix_functor()
                pending.append(_Pending(left, start, functor, operator.priority, minimum))
                start, minimum = self._starts[self._next], operator.operands[1]
                left = self._operand(minimum, in_argument)
                priority = self._priority
            elif pending:
                first, start, functor, priority, minimum = pending.pop()
                left = _apply(functor, (first, left), self._span_from(start))
            else:
                self._depth -= 1
                return left

    def _infix_operator(self, in_argument: bool) -> Operator | None:
        index = self._next
        kind = self._kinds[index]
        if kind is _COMMA:
            return None if in_argument else INFIX[","]
        if kind is _GRAPHIC or kind is _NAME:
            return INFIX.get(self._text[self._starts[index] : self._ends[index]])
        if kind is _QUOTED:
            return INFIX.get(self._name(index))
        return BACKQUOTED if kind is _BACKQUOTE else None

    def _infix_functor(self) -> Term:
        index = self._next
        self._next += 1
        if self._kinds[index] is not _BACKQUOTE:
            span = self._token_span(index)
            return Compound(self._name(index), (), span, span)
        start = self._starts[self._next]
        if self._kinds[self._next] is _VARIABLE:
            functor = self._simple_term()
        else:
            functor = self._atom()
            while self._is_graphic(self._next, "."):
                dot = self._token_span(self._next)
                self._next += 1
                functor = _qualify(functor, self._atom(), self._span_from(start), dot)
        self._expect(_BACKQUOTE, "the closing backquote")
        return functor

    def _atom(self) -> Compound:
        if self._kinds[self._next] not in _NAMES:
            raise self._unexpected("a name")
        span = self._token_span(self._next)
        self._next += 1
        return _named(self._name(self._next - 1), (), span, span)

    def _operand(self, minimum: int, in_argument: bool) -> Term:
        index = self._next
        if self._kinds[index] in _NAMES:
            name = self._name(index)
            if name in OPERATOR_NAMES and not self._arguments_follow(index):
                term = self._operator_as_operand(name, minimum, in_argument)
                if term is not None:
                    return term
        term = self._simple_term()
        while self._arguments_follow(self._next - 1):
            arguments = self._arguments()
            span = self._span_from(self._starts[index])
            term = Compound("", (term, *arguments), span, term.span)
        self._priority = TIGHTEST
        return term

    def _operator_as_operand(self, name: str, minimum: int, in_argument: bool) -> Term | None:
        """A negative number or a prefix operator's term; None if the operator is just a name."""
        index = self._next
        is_quoted = self._kinds[index] is _QUOTED
        if minimum > INFIX["."].priority or self._is_graphic(index + 1, "."):
            return None
        if name == "-" and (number := self._negative_number()):
            return number
        operator = BINARY_PREFIX.get(name) or PREFIX.get(name)
        has_operand = self._kinds[index + 1] not in _CANNOT_START_TERM
        if is_quoted and has_operand and self._kinds[index + 1] in _NAMES:
            has_operand = self._name(index + 1) not in INFIX
        if operator and has_operand:
            if operator.priority < minimum:
                raise ReadError(self._mistake().loose_prefix_operator())
            self._next += 1
            operands = tuple([self._term(least, in_argument) for least in operator.operands])
            self._priority = operator.priority
            span = self._span_from(self._starts[index])
            return Compound(name, operands, span, self._token_span(index))
        if minimum > LOOSEST and not is_quoted:
            raise ReadError(self._mistake().operator_as_operand())
        return None

    def _negative_number(self) -> Term | None:
        index = self._next
        if self._kinds[index + 1] not in (TokenKind.INTEGER, TokenKind.FLOAT):
            return None
        self._next += 1
        number = self._simple_term()
        span = self._span_from(self._starts[index])
        self._priority = TIGHTEST
        if isinstance(number, FloatTerm):
            return FloatTerm(-number.value, span)
        if isinstance(number, IntegerTerm) and not number.type_name.startswith("u"):
            return IntegerTerm(-number.value, number.type_name, span)
        self._next = index
        return None

    def _simple_term(self) -> Term:
        index = self._next
        kind = self._kinds[index]
        span = self._token_span(index)
        if kind is _VARIABLE:
            self._next += 1
            return VariableTerm(self._text[span.start : span.end], span)
        if kind in _NAMES:
            self._next += 1
            if not self._arguments_follow(index):
                return _named(self._name(index), (), span, span)
            arguments = self._arguments()
            return _named(self._name(index), arguments, self._span_from(span.start), span)
        if kind is _OPEN:
            self._next += 1
            term = self._term(LOOSEST, in_argument=False)
            self._expect(_CLOSE, "an operator or `)`")
            return term
        if kind is TokenKind.OPEN_LIST:
            return self._list(span)
        if kind is TokenKind.OPEN_CURLY:
            return self._tuple(span)
        literal = self._literal(kind, span)
        self._next += 1
        return literal

    def _literal(self, kind: TokenKind, span: Span) -> Term:
        match kind:
            case TokenKind.STRING:
                return StringTerm(_decode(quoted_value, span), span)
            case TokenKind.INTEGER:
                return IntegerTerm(*_decode(integer_value, span), span)
            case TokenKind.FLOAT:
                return FloatTerm(float_value(span.text), span)
            case TokenKind.CHARACTER_CODE:
                return IntegerTerm(_decode(character_code, span), "int", span)
            case TokenKind.IMPLEMENTATION:
                return ImplementationTerm(span.text[1:], span)
        raise self._unexpected("a term")

    def _elements(self) -> list[Term]:
        """The terms between an opening bracket, which is next, and the first that no comma ends."""
        elements = []
        while True:
            self._next += 1
            elements.append(self._term(LOOSEST, in_argument=True))
            if self._kinds[self._next] is not _COMMA:
                return elements

    def _arguments(self) -> tuple[Term, ...]:
        arguments = self._elements()
        self._expect(_CLOSE, "`,` or `)`")
        return tuple(arguments)

    def _tuple(self, opener: Span) -> Term:
        """Braces hold one whole term, as a DCG goal needs; its outermost commas then split it."""
        if self._kinds[self._next + 1] is TokenKind.CLOSE_CURLY:
            return self._empty_brackets("{}", opener)
        self._next += 1
        elements, rest = [], self._term(LOOSEST, in_argument=False)
        self._expect(TokenKind.CLOSE_CURLY, "`,` or `}`")
        while pair := arguments_of(rest, ",", 2):
            elements.append(pair[0])
            rest = pair[1]
        return Compound("{}", (*elements, rest), self._span_from(opener.start), opener)

    def _empty_brackets(self, name: str, opener: Span) -> Term:
        self._next += 2
        name_span = self._span_from(opener.start)
        has_arguments = self._arguments_follow(self._next - 1)
        arguments = self._arguments() if has_arguments else ()
        return Compound(name, arguments, self._span_from(opener.start), name_span)

    def _list(self, opener: Span) -> Term:
        if self._kinds[self._next + 1] is TokenKind.CLOSE_LIST:
            return self._empty_brackets("[]", opener)
        first, *others = self._elements()
        if self._kinds[self._next] is TokenKind.BAR:
            self._next += 1
            tail = self._term(LOOSEST, in_argument=True)
            self._expect(TokenKind.CLOSE_LIST, "`]`")
        else:
            closer = self._token_span(self._next)
            tail = Compound("[]", (), closer, closer)
            self._expect(TokenKind.CLOSE_LIST, "`,`, `|` or `]`")
        for element in reversed(others):
            span = self._span_from(element.span.start)
            tail = Compound("[|]", (element, tail), span, span)
        return Compound("[|]", (first, tail), self._span_from(opener.start), opener)

    def _name(self, index: int) -> str:
        if self._kinds[index] is _QUOTED:
            return _decode(quoted_value, self._token_span(index))
        return self._text[self._starts[index] : self._ends[index]]

    def _is_graphic(self, index: int, name: str) -> bool:
        return self._kinds[index] is _GRAPHIC and self._name(index) == name

    def _arguments_follow(self, index: int) -> bool:
        return self._kinds[index + 1] is _OPEN and self._starts[index + 1] == self._ends[index]

    def _token_span(self, index: int) -> Span:
        return Span(self._source, self._starts[index], self._ends[index])

    def _span_from(self, start: int) -> Span:
        return Span(self._source, start, self._ends[self._next - 1])

    def _expect(self, kind: TokenKind, expected: str) -> None:
        if self._kinds[self._next] is not kind:
            raise self._unexpected(expected)
        self._next += 1

    def _unexpected(self, expected: str) -> ReadError:
        return ReadError(self._mistake().unexpected(expected))

    def _mistake(self) -> Mistake:
        return Mistake(self._source, self._tokens, self._next)


def _decode(decoder: Callable[[str], _Value], span: Span) -> _Value:
    try:
        return decoder(span.text)
    except LiteralError as error:
        start = span.start + error.offset
        raise _error(Span(span.source, start, start + 1), str(error)) from None


def _named(name: str, arguments: tuple[Term, ...], span: Span, name_span: Span) -> Compound:
    """A functor term, with the old qualifier `module__name` spelt out."""
    if "__" not in name:
        return Compound(name, arguments, span, name_span)
    prefix = "new " if name.startswith("new ") else ""
    *modules, last = name.removeprefix(prefix).split("__")
    if not last or not all(modules):
        return Compound(name, arguments, span, name_span)
    qualifier = Compound(modules[0], (), name_span, name_span)
    for module in modules[1:]:
        part = Compound(module, (), name_span, name_span)
        qualifier = Compound(".", (qualifier, part), name_span, name_span)
    term = Compound(prefix + last, arguments, span, name_span)
    return Compound(".", (qualifier, term), span, name_span)


def _qualify(qualifier: Term, term: Term, span: Span, dot: Span) -> Compound:
    """`qualifier.term`, with all the qualifiers to the left and any application outside."""
    if isinstance(term, Compound) and term.name == "." and len(term.arguments) == 2:
        inner, term = term.arguments
        qualifier = _qualify(qualifier, inner, qualifier.span.through(inner.span), dot)
    elif isinstance(term, Compound) and term.name == "" and term.arguments:
        closure, *arguments = term.arguments
        closure = _qualify(qualifier, closure, qualifier.span.through(closure.span), dot)
        return Compound("", (closure, *arguments), span, closure.span)
    return Compound(".", (qualifier, term), span, dot)


def _apply(functor: Term, operands: tuple[Term, Term], span: Span) -> Compound:
    """The term of an infix operator, which may be a variable or a qualified name."""
    if not isinstance(functor, Compound):
        return Compound("", (functor, *operands), span, functor.span)
    if functor.arguments:
        qualifier, name = functor.arguments
        return Compound(".", (qualifier, _apply(name, operands, span)), span, functor.name_span)
    if functor.name == ".":
        return _qualify(*operands, span, functor.span)
    return Compound(functor.name, operands, span, functor.span)
