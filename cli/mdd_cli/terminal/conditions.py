"""The command that makes a breakpoint conditional."""

from __future__ import annotations

import re
from collections.abc import Callable

from mdd.base.command_lines import Arguments, UsageError, parse_options
from mdd.base.errors import UserError
from mdd.hunt.lines import Tone
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.views import term_of, typed_value
from mdd.mercury.syntax.reader import ReadError, read_term
from mdd.mercury.tracer.evaluation import Evaluator, named_values
from mdd.mercury.tracer.naming import find_value, values_in
from mdd.mercury.tracer.valueless import require_values
from mdd.terms.browsing import follow, split_path, subterm
from mdd_cli.terminal.breakpoints import GROUP, describe, numbered
from mdd_cli.terminal.commands import command
from mdd_cli.terminal.session import Session

_OPTIONS = ("b break-num=", "p dont-require-path", "v dont-require-var")
_CONDITION = re.compile(
    r"(?P<options>(?:(?:-[pv]*b\s*[0-9]+|--break-num[=\s]+[0-9]+|-[pv]+|--dont-[a-z-]+)\s+)*)"
    r"(?P<goal>.+)",
    re.DOTALL,
)
_MATCH = re.compile(
    r"(?P<left>[\w$]+(?:[/^]\w+|\[[^]]*\])*)\s*(?P<operator>==?|!=|\\=)(?![<:=\\])(?P<term>.+)"
)


@command(GROUP, "condition [-b NUMBER] [-p] [-v] GOAL")
def condition(session: Session, arguments: Arguments) -> None:
    """Stop at a breakpoint, by default the latest, only where a goal succeeds.
    The left side of = or \\= may be a variable's number, or have a path.
    Where the goal cannot be tried, the program stops and says why. With -p it goes on if the path
    does not exist, and with -v in every such case.
    Example: condition N > 100
    Example: condition -b 0 Tree/1 = leaf(_)"""
    parts = _CONDITION.fullmatch(arguments.text)
    if parts is None:
        raise UsageError
    given = parse_options(_OPTIONS, parts["options"].split())
    point, is_quiet = numbered(session, given), "v" in given.options
    holds = _test_of(session, parts["goal"], needs_path="p" not in given.options)

    def guarded(call: Activation) -> bool:
        try:
            return holds(call)
        except UserError as error:
            if not is_quiet:
                session.screen.say(f"mdb: the condition cannot be tried: {error}", Tone.ERROR)
            return not is_quiet

    flags = "".join(f"-{letter} " for letter in "vp" if letter in given.options)
    point.condition, session.conditions[point] = guarded, flags + parts["goal"]
    describe(session, point)


def _test_of(session: Session, goal: str, needs_path: bool) -> Callable[[Activation], bool]:
    evaluator, match = Evaluator(session.tracer.machine), _MATCH.fullmatch(goal)
    try:
        read_term(match["term"] if match else goal)
    except ReadError as error:
        raise UserError(error.diagnostic.message) from None

    def succeeds(call: Activation) -> bool:
        require_values(goal, named_values(call))
        return bool(evaluator.solve(goal, call))

    if match is None:
        return succeeds
    name, path = split_path(match["left"])

    def matches(call: Activation) -> bool:
        values = values_in(call)
        root = term_of(find_value(values, name).value)
        try:
            subject = typed_value(subterm(root, follow(root, [], path)))
        except UserError:
            if needs_path:
                raise
            return False
        known = {each.name: each.value for each in values} | {"MddSubject": subject}
        require_values(match["term"], known.keys() - {"MddSubject"})
        module = call.routine.head.predicate.symbol.module
        found = evaluator.solve_over(f"MddSubject = {match['term']}", known, module)
        return bool(found) == match["operator"].startswith("=")

    return matches
