"""What is hovered over, watched, or typed in the debug console."""

from __future__ import annotations

import re
from collections.abc import Iterator

from mdd.mercury.engine.launch import Solution
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.writing import Noncanonical, write_term
from mdd.mercury.engine.views import term_of
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.types import Kind
from mdd.mercury.syntax.reader import read_term
from mdd.mercury.syntax.state_names import state_version
from mdd.mercury.syntax.terms import qualified
from mdd.mercury.tracer.tracer import TracerError
from mdd.mercury.tracer.valueless import no_value, require_values, variables_without_value
from mdd.terms.previews import preview
from mdd_adapter.debuggee import console
from mdd_adapter.debuggee.frames import Frame, without_state_marks
from mdd_adapter.debuggee.requests.registry import request
from mdd_adapter.debuggee.session import Session
from mdd_adapter.debuggee.variables import Item, Subterm, item_of
from mdd_adapter.protocol import Arguments, Cancelled, RequestError
from mdd_adapter.units import characters_in
from mdd_adapter.wire import Json

_VARIABLE = re.compile(r"[A-Z_]\w*")
_WORD_BEFORE = re.compile(r"(?:([a-z][\w.]*)\.)?(:?\w*)\Z")
_CONSTRUCTORS = ("[|]", "{}", "^")
_MOST_SOLUTIONS = 20
_ROOM_IN_CONSOLE = 400


def _text(result: str) -> Json:
    return {"result": result, "variablesReference": 0}


def _type_as_input(session: Session, arguments: Arguments) -> Json:
    if arguments.optional("context", str) != "repl":
        raise RequestError("The program is running; pause it first.")
    text = arguments.required("expression", str)
    return _text(console.give_input(session, text) or console.give_line(session, text))


@request("evaluate", title="Evaluating", while_running=_type_as_input)
def evaluate(session: Session, arguments: Arguments) -> Json:
    text, context = arguments.required("expression", str), arguments.optional("context", str)
    level = session.debugger.level_in(arguments)
    if context == "repl" and (reply := console.command(session, text, level)) is not None:
        return _text(reply)
    frame, text = session.debugger.frame(level), without_state_marks(text).strip()
    try:
        result = _result_of(session, text, frame, may_bind=context == "repl")
    except TracerError:
        if session.activity.is_stopping:
            raise Cancelled from None
        raise
    if not isinstance(result, TypedValue):
        return _solutions(session, result)
    if context == "clipboard":
        return _text(write_term(*result, Noncanonical.INCLUDE_DETAILS))
    level = session.debugger.stepper.top_level if level is None else level
    named = [Subterm(level, each.variable) for each in frame.values if each.value is result]
    item = Item(text, term_of(result), named[0] if named else None)
    shown = preview(item.term, _ROOM_IN_CONSOLE) if context == "repl" else preview(item.term)
    return {"result": shown} | session.debugger.variables.expansion(item)


def _result_of(
    session: Session, text: str, frame: Frame, *, may_bind: bool
) -> TypedValue | list[Solution]:
    """Text that is no goal is taken as an expression. With `may_bind`, a goal is run for the sake
    of the variables that have no value."""
    evaluator, known = session.debugger.evaluator, frame.known()
    if _VARIABLE.fullmatch(text):
        if text not in known:
            raise no_value(text, known)
        return known[text]
    is_call = may_bind and variables_without_value(text, known) and _reads_as_goal(session, text)
    if not is_call:
        require_values(text, known)
    if is_call or evaluator.is_goal(text, known, frame.module):
        return evaluator.solve_over(text, known, frame.module, _MOST_SOLUTIONS + 1)
    return evaluator.value_over(text, known, frame.module)


def _reads_as_goal(session: Session, text: str) -> bool:
    """By its outermost functor alone, so that a goal with a mistake is still taken for one."""
    outermost = qualified(read_term(text))
    if outermost is None:
        return False
    kinds = {
        predicate.kind
        for module in list(session.launched.program.modules.values())
        for predicate in module.predicates
        if predicate.symbol.name == outermost.name
        and predicate.symbol.arity == len(outermost.arguments)
    }
    return Kind.PREDICATE in kinds if kinds else outermost.name not in _CONSTRUCTORS


def _solutions(session: Session, solutions: list[Solution]) -> Json:
    shown = solutions[:_MOST_SOLUTIONS]
    lines = [
        ", ".join(f"{name} = {preview(term_of(value))}" for name, value in each.items()) or "true"
        for each in shown
    ]
    items = [
        item_of(name if len(shown) == 1 else f"{name} ({number})", value)
        for number, solution in enumerate(shown, 1)
        for name, value in solution.items()
    ]
    result = " ;\n".join(lines + ["…"] * (len(solutions) > len(shown))) or "fail"
    return {"result": result} | session.debugger.variables.scope(items)


@request("completions")
def completions(session: Session, arguments: Arguments) -> Json:
    client = session.client
    lines = arguments.required("text", str).split("\n")
    line = lines[min(max(client.line_from(arguments.natural("line", 0)) - 1, 0), len(lines) - 1)]
    units = max(arguments.required("column", int) - client.first_column, 0)
    before = line[: characters_in(line, units)]
    word = _WORD_BEFORE.search(before[-200:])
    assert word is not None
    module, prefix = word[1], word[2]
    candidates = dict(_names(session, arguments, module))
    if module is None:
        preceding = before[: len(before) - len(prefix)].split()
        candidates |= dict.fromkeys(console.words_after(session, preceding), "keyword")
    # Clients differ on where a `start` counts from. Without one, all replace the word being typed.
    return {
        "targets": [
            {"label": name, "type": kind}
            for name, kind in sorted(candidates.items())
            if name.startswith(prefix)
        ]
    }


def _names(session: Session, arguments: Arguments, module: str | None) -> Iterator[tuple[str, str]]:
    """Each name that may follow `module.`, or stand alone, with its kind."""
    program = session.launched.program
    if module is None:
        frame = session.debugger.frame(session.debugger.level_in(arguments))
        yield from ((name, "variable") for name in frame.known() if not state_version(name))
        yield from ((name, "module") for name in program.modules)
    modules = [program.modules[module]] if module in program.modules else []
    for each in program.user_modules if module is None else modules:
        for predicate in each.predicates:
            is_visible = predicate.is_exported or not predicate.in_library
            if is_visible and predicate.origin is not CodeOrigin.INSTANCE_METHOD:
                yield predicate.symbol.name, "function"
