"""Terms to items. A malformed item is left out, and gives one error."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from mdd.base.source import Diagnostic, Source, Span, excerpt
from mdd.mercury.syntax import messages
from mdd.mercury.syntax.item_parts import expected, read_name, read_name_and_arity
from mdd.mercury.syntax.items import (
    InitialiseItem,
    Item,
    ModuleEnd,
    ModuleListItem,
    ModuleName,
    ModuleStart,
    PragmaItem,
    PromiseItem,
    SectionStart,
    SolverTypeItem,
)
from mdd.mercury.syntax.lexer import MAX_TOKENS, Tokens, tokenise
from mdd.mercury.syntax.messages import Malformed
from mdd.mercury.syntax.mistakes import runaway_string
from mdd.mercury.syntax.pragma_items import read_mutable, read_pragma
from mdd.mercury.syntax.predicate_items import (
    read_class,
    read_clause,
    read_instance,
    read_signature,
)
from mdd.mercury.syntax.reader import ReadError, read_sentence
from mdd.mercury.syntax.terms import Compound, Term, arguments_of, operands
from mdd.mercury.syntax.type_items import read_inst, read_mode_definition, read_type

_MAX_MODULE_NAME = 250

MAX_SYNTAX_ERRORS = 500

_DECLARATION = re.compile(r"^:-\s*[a-z]", re.MULTILINE)
_FULL_STOP_AT_LINE_END = re.compile(r"\.(?=[ \t]*(?:%|$))", re.MULTILINE)


class ItemReading(NamedTuple):
    """`damaged` has the whole text of the item that gave each error."""

    items: list[Item]
    errors: list[Diagnostic]
    damaged: list[Span]


class Attempt(NamedTuple):
    """The text of one item, and what came of reading it."""

    span: Span
    content: Item | Diagnostic


def read_items(source: Source) -> ItemReading:
    reading = ItemReading([], [], [])
    for span, content in read_attempts(source):
        if isinstance(content, Diagnostic):
            reading.errors.append(content)
            reading.damaged.append(span)
        else:
            reading.items.append(content)
    return reading


def read_attempts(source: Source, start: int = 0) -> Iterator[Attempt]:
    """An item with an error ends before the next declaration, even without a full stop."""
    remaining, error_count = tokenise(source.text, start), 0
    while tokens := next(remaining, None):
        span = Span(source, tokens.starts[0], tokens.ends[-1])
        if error_count == MAX_SYNTAX_ERRORS:
            rest = span._replace(end=len(source.text))
            yield Attempt(rest, Diagnostic(span, "syntax", messages.TOO_MANY_ERRORS))
            return
        try:
            yield Attempt(span, read_item(source, tokens))
        except ReadError as error:
            error_count += 1
            is_unreadable = error.diagnostic.code == "syntax"
            if is_unreadable and (quote := runaway_string(source, tokens, error.diagnostic.span)):
                full_stop = _FULL_STOP_AT_LINE_END.search(source.text, quote.start)
                span = span._replace(end=full_stop.end() if full_stop else len(source.text))
                remaining = tokenise(source.text, span.end)
                yield Attempt(span, Diagnostic(quote, "syntax", messages.RUNAWAY_STRING))
                continue
            if index := _swallowed_declaration(source, tokens):
                span = span._replace(end=tokens.ends[index - 1])
                tokens.drop(index)
                remaining = chain([tokens], remaining)
            yield Attempt(span, error.diagnostic)


def _swallowed_declaration(source: Source, tokens: Tokens) -> int | None:
    if len(tokens.starts) <= MAX_TOKENS:
        for index in range(1, len(tokens.starts)):
            if _DECLARATION.match(source.text, tokens.starts[index]):
                return index
    return None


def read_item_at(source: Source, offset: int) -> Item:
    """The item that `read_items` found at this offset."""
    return read_item(source, next(tokenise(source.text, offset)))


def read_item(source: Source, tokens: Tokens) -> Item:
    """Raises `ReadError`."""
    sentence = read_sentence(source, tokens)
    if directive := arguments_of(sentence.term, ":-", 1):
        return _read_declaration(directive[0], sentence.span)
    return read_clause(sentence.term, sentence.span)


def _read_declaration(term: Term, span: Span) -> Item:
    match term:
        case Compound("mode", (Compound("==" | "::", (name, body)),)):
            return read_mode_definition(name, body, span)
        case Compound("pred" | "func" | "mode" | "impure" | "semipure", (_,)):
            return read_signature(term, span)
        case Compound("all", (_, Compound(name))) if name.startswith("promise_ex"):
            return PromiseItem(term, span)
        case Compound("all" | "some" | "<=" | "=>", (_, _)):
            return read_signature(term, span)
        case Compound("type", (definition,)):
            return read_type(definition, span)
        case Compound("solver", (_,)):
            return SolverTypeItem(span)
        case Compound("inst", (definition,)):
            return read_inst(definition, span)
        case Compound("typeclass", (definition,)):
            return read_class(definition, span)
        case Compound("instance", (definition,)):
            return read_instance(definition, span)
        case Compound("pragma", (pragma,)):
            return read_pragma(pragma, span)
        case Compound("mutable", arguments):
            return read_mutable(arguments, span)
    return _read_directive(term, span)


def _read_directive(term: Term, span: Span) -> Item:
    match term:
        case Compound("module", (module,)):
            return ModuleStart(_read_module_name(module).name, span)
        case Compound("end_module", (module,)):
            return ModuleEnd(_read_module_name(module).name, span)
        case Compound("interface" | "implementation" as name, ()):
            return SectionStart(name == "interface", span)
        case Compound("import_module" | "use_module" | "include_module" as name, (modules,)):
            return ModuleListItem(name, tuple(map(_read_module_name, operands(modules, ","))), span)
        case Compound("initialise" | "initialize" | "finalise" | "finalize" as name, (target,)):
            return InitialiseItem(read_name_and_arity(target), name.startswith("final"), span)
        case Compound(name, (goal,)) if name == "promise" or name.startswith("promise_ex"):
            return PromiseItem(goal, span)
        case Compound("external", (target,)):
            return PragmaItem("external", (target,), read_name_and_arity(target), span)
        case Compound("->", (Compound("func", (_,)), _)):
            raise ReadError(Malformed.FUNCTION_WITHOUT_RESULT.at(term.name_span))
    hint = messages.meant_keyword(term.name) if isinstance(term, Compound) else ""
    raise ReadError(
        Malformed.UNKNOWN_DECLARATION.at(term.span, found=excerpt(term.span), hint=hint)
    )


def _read_module_name(term: Term) -> ModuleName:
    if arguments_of(term, "library", 1):
        raise expected("the name of a module", term, "; write it as in `:- import_module list.`")
    name = read_name(term, "the name of a module").written_name
    is_file_name = name.isprintable() and not {"/", "\\"} & set(name) and all(name.split("."))
    if not is_file_name or len(name) > _MAX_MODULE_NAME:
        raise expected("a module name that a file could have", term)
    return ModuleName(name, term.span)
