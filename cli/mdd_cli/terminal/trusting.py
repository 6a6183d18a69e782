"""The commands that say what the declarative debugger trusts."""

from __future__ import annotations

from mdd.base.command_lines import Arguments
from mdd.base.errors import UserError
from mdd.hunt.starts import FINDING
from mdd.hunt.trust import StandardLibrary, Trusted, WholeModule
from mdd.mercury.engine.views import callee_of
from mdd.mercury.tracer.naming import matching_heads, predicate_name
from mdd.terms.calls import Callee
from mdd_cli.terminal.commands import command
from mdd_cli.terminal.menus import choose
from mdd_cli.terminal.session import Session

GROUP = FINDING


@command(GROUP, "trust MODULE | PROCEDURE | standard library")
def trust(session: Session, arguments: Arguments) -> None:
    """Take a module, a predicate or a function to have no bug, and ask nothing about it.
    Example: trust gcd"""
    for trusted in _named(session, arguments):
        session.hunt.trust.add(trusted)
        is_predicate = isinstance(trusted, Callee)
        session.screen.say(f"Trusting {_name(trusted, is_brief=is_predicate)}")


def _named(session: Session, arguments: Arguments) -> list[Trusted]:
    if arguments.words in (["standard", "library"], ["std", "lib"]):
        return [StandardLibrary()]
    name, tracer = arguments.word(), session.tracer
    if name.replace("__", ".") in tracer.machine.program.modules:
        return [WholeModule(name.replace("__", "."))]
    heads = matching_heads(name, (each.head for each in tracer.breakpoints.places.procedures))
    predicates = list(dict.fromkeys(head.predicate for head in heads))
    if not predicates:
        raise UserError("there is no such module, predicate or function.")
    chosen = choose(session.screen, predicates, predicate_name, "predicate or function", "trust")
    return [*map(callee_of, chosen)]


def _name(trusted: Trusted, is_brief: bool = False) -> str:
    if isinstance(trusted, StandardLibrary):
        return "the Mercury standard library"
    if isinstance(trusted, WholeModule):
        return f"module {trusted.name}"
    kind = "function" if trusted.is_function else "predicate"
    return f"{kind[:4] if is_brief else kind} {trusted.qualified_name}"


@command(GROUP, "trusted")
def trusted(session: Session, arguments: Arguments) -> None:
    """List what is trusted, with the numbers that `untrust' takes.
    Example: trusted"""
    entries, say = session.hunt.trust.entries, session.screen.say
    say("Trusted objects:" if entries else "There are no trusted modules, predicates or functions.")
    session.screen.say_all(f"{number}: {_name(entry)}" for number, entry in entries.items())


@command(GROUP, "untrust NUMBER")
def untrust(session: Session, arguments: Arguments) -> None:
    """Stop trusting something. The standard library is number 0.
    Example: untrust 0"""
    if not session.hunt.trust.remove(arguments.number()):
        raise UserError("no such trusted object")
