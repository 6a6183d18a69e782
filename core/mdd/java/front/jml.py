"""Finds JML's annotations among comments, and splits them into clauses and cases.

Expressions stay unparsed here, so that a clause which is passed over can hold anything.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mdd.base.source import Span
from mdd.java.front.jml_expressions import Fragment
from mdd.java.front.tree import Node, parse_java
from mdd.java.refusals import Refusal

MODEL_METHOD = "model method"
REQUIRES = ("requires", "pre", "requires_redundantly")
ENSURES = ("ensures", "post", "ensures_redundantly")
INVARIANTS = ("invariant", "invariant_redundantly")
SIGNALS = ("signals", "exsures", "signals_redundantly")
SIGNALS_ONLY = "signals_only"
ASSIGNABLE = ("assignable", "assigns", "modifies", "modifiable", "writes")
PURE = frozenset({"pure", "strictly_pure", "spec_pure"})
LOOP_INVARIANTS = ("loop_invariant", "maintaining", "maintains")
VARIANTS = ("decreases", "decreasing", "loop_decreases")
PROMISES_OF_A_CLASS = ("constraint", "initially", "readable", "writable")
_OTHER_PROMISES = re.compile(
    r"accessible|reads|callable|captures|duration|working_space|measured_by|reachable|hence_by"
    r"|(assign|modifi|writes|loop_|maintain|decreas)\w*|\w+_redundantly"
)
EXCEPTIONAL = ("exceptional_behavior", "exceptional_behaviour")
NORMAL = ("normal_behavior", "normal_behaviour")
_CASE_MARKS = (
    *("also", "{|", "|}", "behavior", "behaviour", "implies_that", "for_example"),
    *NORMAL,
    *EXCEPTIONAL,
)
_MEANINGFUL = (*REQUIRES, *ENSURES, *SIGNALS, SIGNALS_ONLY, *EXCEPTIONAL, *ASSIGNABLE)
_MODIFIERS = re.compile(
    r"public|protected|private|static|final|abstract|instance|code|helper|function|query|two_state"
    r"|(strictly_|spec_)?pure|no_state|spec_(public|protected)|(non_null|nullable)(_by_default)?"
    r"|(code|spec)_(java|safe|bigint)_math|peer|rep|readonly|inline|skipesc|skiprac"
)
_KEYWORDS = re.compile(
    r"(requires|pre|ensures|post|old|forall|signals|signals_only|exsures|assignable|assigns"
    r"|modifies|modifiable|writes|accessible|reads|callable|captures|diverges|when|duration"
    r"|working_space|measured_by|recommends|invariant|constraint|initially|axiom|represents|in|maps"
    r"|readable|writable|monitors_for|model|ghost|set|debug|assert|assume|check|show|unreachable"
    r"|reachable|hence_by|maintaining|maintains|decreasing|decreases|loop_\w+|import|nowarn"
    r"|refining|refine|refines|split|halt|havoc|use)(_redundantly)?"
)
_CHARACTERS = r"""'(?:\\.|[^'\\])+'|"(?:\\.|[^"\\])*\""""
_TOKEN = re.compile(rf"{_CHARACTERS}|\{{\||\|\}}|\\?[\w$]+|\S")
_BARE_QUANTIFIER = re.compile(r"\\(forall|exists|sum|product|max|min|num_of)")
_OPENING = re.compile(r"/[/*]\+?@+(?!(?:param|return|author|throws|see|Override|Test)\b)")
_MARKS = re.compile(r"\A/[/*]\+?@+|@*\+?\*/\Z|(?<=\n)[ \t]*(?:\*[ \t]*(?=@))?@+")
_INNER_COMMENT = re.compile(rf"({_CHARACTERS})|//[^\n]*")
_INFORMAL = re.compile(r"\(\*\s.*?\s\*\)", re.DOTALL)


@dataclass(frozen=True)
class Clause:
    keyword: str
    argument: Fragment
    modifiers: frozenset[str]


@dataclass
class Case:
    """The clauses of one case, after those of the cases that it is nested in."""

    clauses: list[Clause] = field(default_factory=list)

    def having(self, *keywords: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.keyword in keywords]


def is_annotation(node: Node) -> bool:
    return node.is_comment and _OPENING.match(node.text) is not None


def _blanks(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _join(comments: Sequence[Node]) -> Fragment:
    start = comments[0].span.start
    text = ""
    for comment in comments:
        content = _MARKS.sub(_blanks, comment.text)
        content = _INNER_COMMENT.sub(lambda match: match[1] or _blanks(match), content)
        content = _INFORMAL.sub(lambda match: "true".ljust(len(match[0])), content)
        text = text.ljust(comment.span.start - start) + content
    return Fragment(Span(comments[0].span.source, start, start + len(text)), text)


def clauses_of(comments: Sequence[Node]) -> list[Clause]:
    """The clauses of a run of annotations. One clause may go on through several of them."""
    return list(_Splitter(_join(comments)).clauses()) if comments else []


class _Splitter:
    def __init__(self, annotation: Fragment) -> None:
        self._annotation = annotation
        self._tokens = list(_TOKEN.finditer(annotation.text))
        self._position = 0

    def _peek(self) -> str:
        return self._tokens[self._position][0] if self._position < len(self._tokens) else ""

    def _take(self) -> re.Match[str]:
        self._position += 1
        return self._tokens[self._position - 1]

    def _fragment(self, start: int, end: int) -> Fragment:
        whole = self._annotation
        text = whole.text[start:end]
        start += len(text) - len(text.lstrip())
        offset = whole.span.start + start
        return Fragment(Span(whole.span.source, offset, offset + len(text.strip())), text.strip())

    def clauses(self) -> Iterator[Clause]:
        modifiers: set[str] = set()
        while self._peek():
            token = self._take()
            keyword, argument = token[0], self._fragment(token.start(), token.end())
            if keyword == ";":
                continue
            if _MODIFIERS.fullmatch(keyword):
                modifiers.add(keyword)
                yield Clause(keyword, argument, frozenset())
                continue
            while keyword in ("model", "ghost") and _MODIFIERS.fullmatch(self._peek()):
                token = self._take()
                modifiers.add(token[0])
            if keyword == "model" and self._is_method_ahead():
                keyword, argument = MODEL_METHOD, self._method()
            elif _KEYWORDS.fullmatch(keyword):
                argument = self._argument(token.end())
            elif keyword not in _CASE_MARKS:
                self._argument(token.end())
            yield Clause(keyword, argument, frozenset(modifiers))
            modifiers.clear()

    def _is_method_ahead(self) -> bool:
        ahead = (token[0] for token in self._tokens[self._position :])
        return next((text for text in ahead if text in ("(", ";", "=")), "") == "("

    def _method(self) -> Fragment:
        start = self._tokens[self._position].start()
        depth = 0
        while self._peek():
            token = self._take()
            depth += (token[0] == "{") - (token[0] == "}")
            if depth == 0 and token[0] in (";", "}"):
                return self._fragment(start, token.end())
        return self._fragment(start, len(self._annotation.text))

    def _argument(self, start: int) -> Fragment:
        """Take all up to the closing semicolon. A quantifier outside brackets has others."""
        depth, has_bare_quantifier = 0, False
        while self._peek():
            token = self._take()
            depth += (token[0] in ("(", "[")) - (token[0] in (")", "]"))
            if depth <= 0 and _BARE_QUANTIFIER.fullmatch(token[0]):
                has_bare_quantifier = True
            if depth <= 0 and token[0] == ";" and (not has_bare_quantifier or self._is_at_clause()):
                return self._fragment(start, token.start())
        return self._fragment(start, len(self._annotation.text))

    def _is_at_clause(self) -> bool:
        text = self._peek()
        following = self._tokens[self._position + 1 : self._position + 2]
        if following and following[0][0] in ("[", ".", "=", "<", ">"):
            return False
        is_keyword = _KEYWORDS.fullmatch(text) or _MODIFIERS.fullmatch(text)
        return not text or text in _CASE_MARKS or is_keyword is not None


def as_java(text: str) -> str:
    """With `\\bigint` spelt as a name that Java's grammar takes."""
    return text.replace("\\bigint", "$bigint")


def parse_as_java(fragment: Fragment) -> Node:
    """What follows `ghost` or `set` is a Java declaration or statement, but for its semicolon."""
    return parse_java(fragment.span.source, f"{as_java(fragment.text)};", fragment.span.start)


def check_keyword(clause: Clause) -> None:
    """Refuse a misspelt clause, which would otherwise weaken the contract unnoticed."""
    keyword = clause.keyword
    if not (
        keyword in _CASE_MARKS or _KEYWORDS.fullmatch(keyword) or _MODIFIERS.fullmatch(keyword)
    ):
        raise Refusal(clause.argument.span, f"`{keyword}` is not a JML clause")


def is_promise(clause: Clause) -> bool:
    """For a clause that is passed over, whether the report must say so."""
    return _OTHER_PROMISES.fullmatch(clause.keyword) is not None


def unchecked_in_contract(clauses: Sequence[Clause]) -> list[str]:
    return [
        each.keyword for each in clauses if is_promise(each) and each.keyword not in _MEANINGFUL
    ]


def says_something(clauses: Sequence[Clause]) -> bool:
    """Whether the clauses before a method are meant as a contract, misspelt or not."""
    try:
        for clause in clauses:
            check_keyword(clause)
    except Refusal:
        return True
    return any(clause.keyword in _MEANINGFUL for clause in clauses)


def cases_of(clauses: Sequence[Clause]) -> list[Case]:
    """The cases of a method's contract, with nested ones flattened."""
    cases = _cases(iter(clauses), [])
    return [case for case in cases if case.having(*_MEANINGFUL)]


def _cases(clauses: Iterator[Clause], outer: list[Clause]) -> list[Case]:
    finished: list[Case] = []
    current = [Case(list(outer))]
    for clause in clauses:
        check_keyword(clause)
        if clause.keyword in ("|}", "implies_that", "for_example"):
            break
        if clause.keyword == "also":
            finished += current
            current = [Case(list(outer))]
        elif clause.keyword == "{|":
            current = _cases(clauses, current[0].clauses) or current
        else:
            for case in current:
                case.clauses.append(clause)
    return [case for case in finished + current if len(case.clauses) > len(outer)]
