"""The terms that a command can name: a variable or part of one, the goal, or an I/O action."""

from __future__ import annotations

from mdd.base.command_lines import UsageError, natural
from mdd.base.errors import UserError
from mdd.hunt.cells import MOST_CELLS_LISTED
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views import call_term, term_of
from mdd.mercury.tracer.naming import NamedValue, find_value, values_in
from mdd.terms.browsing import follow, split_path, subterm
from mdd.terms.calls import CallTerm
from mdd.terms.printing import Format, Purpose
from mdd.terms.term import Term
from mdd_cli.terminal.session import Session


def label_of(value: NamedValue) -> str:
    is_named = value.argument is not None and value.variable.name is not None
    return f"{value.name} (arg {value.argument})" if is_named else value.name


def named_term(session: Session, words: list[str], call: Activation | None = None) -> Term:
    """Without `call`, variables are those of the call in view."""
    if words in ([], ["goal"]):
        call = call or session.activation
        return call_term(call.routine, call.arguments())
    if words == ["exception"]:
        thrown = session.tracer.stop.thrown
        if thrown is None:
            raise UserError("there is an exception only at an EXCP event.")
        return term_of(TypedValue(thrown.value, thrown.type))
    if len(words) == 2 and words[0] in ("io", "action"):
        return action_term(session, natural(words[1]))
    if len(words) != 1:
        raise UsageError
    name, path = split_path(words[0])
    if name.startswith("$"):
        if name[1:] not in session.held:
            raise UserError(f"nothing is held as `{name}'.")
        term = session.held[name[1:]]
    else:
        term = term_of(find_value(values_in(call or session.activation), name).value)
    return subterm(term, follow(term, [], path))


def action_term(session: Session, number: int) -> CallTerm:
    actions = session.tracer.machine.io.actions
    if number >= len(actions):
        raise UserError(f"there is no I/O action {number}; there are {len(actions)}, from 0.")
    action = actions[number]
    return call_term(action.routine, action.routine.arguments(action.inputs, action.result))


def print_term(
    session: Session, words: list[str], format_: Format | None, call: Activation | None = None
) -> None:
    """Or, for `*`, every variable."""
    say = session.screen.say
    if words == ["*"]:
        for value in values_in(call or session.activation):
            shown = session.printer.show(term_of(value.value), Purpose.PRINT_ALL, format_)
            say(_beside_name(label_of(value), shown))
        return
    term = named_term(session, words, call)
    shown = session.printer.show(term, Purpose.PRINT, format_)
    is_variable = words and words[0] not in ("goal", "exception")
    say(_beside_name(words[0], shown) if is_variable else shown)
    for name, contents in _cells_behind(term).items():
        say(_beside_name(name, session.printer.show(contents, Purpose.PRINT_ALL, format_)))


def _cells_behind(whole: Term, most_searched: int = 300) -> dict[str, Term]:
    """What the nearest cells that a value leads to hold now, by their names."""
    found: dict[str, Term] = {}
    terms = [whole]
    for term in terms:
        contents = term.contents if len(found) < MOST_CELLS_LISTED else None
        if contents is not None and term.label not in found:
            terms.append(found.setdefault(term.label, contents))
        terms += term.arguments[: max(0, most_searched - len(terms))]
    return found


def _beside_name(name: str, shown: str) -> str:
    return f"       {name}\n{shown}" if "\n" in shown else f"       {name:23}\t{shown}"
