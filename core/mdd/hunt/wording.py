"""The dialogue of a search as text, in mdb's words, for any front end with a console."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePath

from mdd.base.command_lines import UsageError
from mdd.base.source import Span
from mdd.hunt.cells import state_lines
from mdd.hunt.dialogue import Bug, BugKind, Claim, Question, Reply, Symptom
from mdd.hunt.marks import Origin, OriginKind
from mdd.hunt.run_wording import steps_lines
from mdd.hunt.stream_wording import traffic_lines
from mdd.search.steps import Strategy
from mdd.terms.calls import CallTerm, Direction
from mdd.terms.printing import Printer, Purpose, generous
from mdd.terms.term import Kind

REPLIES = {
    **dict.fromkeys(("yes", "y"), Reply.YES),
    **dict.fromkeys(("no", "n"), Reply.NO),
    **dict.fromkeys(("inadmissible", "i"), Reply.INADMISSIBLE),
    **dict.fromkeys(("skip", "s"), Reply.SKIP),
    "undecided": Reply.UNDECIDED,
    **dict.fromkeys(("trust", "t"), Reply.TRUST),
    **dict.fromkeys(("trust module", "t module"), Reply.TRUST_MODULE),
}

_SHORT_STRATEGIES = {
    "td": Strategy.TOP_DOWN,
    "dq": Strategy.DIVIDE_AND_QUERY,
    "sdq": Strategy.SUSPICION,
    "b": Strategy.BINARY,
}
_MOST_SOLUTIONS = 100
_FEW_ARGUMENTS = 7
_END_OF_CONTOUR = 50
_MOST_SOURCE_LINES = 40


def strategy_named(name: str) -> Strategy:
    names = {strategy.value: strategy for strategy in Strategy}
    if strategy := (names | _SHORT_STRATEGIES).get(name.replace("_", "-")):
        return strategy
    raise UsageError(f"`{name}' is not a search mode. There are {', '.join(names)}.")


def place(span: Span) -> str:
    return f"{PurePath(span.source.path).name}:{span.line}"


def prompt_of(question: Question) -> str:
    if question.expected is not None:
        prompt = "Rightly absent?"
    elif question.kind is Symptom.MISSING_ANSWER:
        prompt = "Complete?" if question.solutions else "Unsatisfiable?"
    else:
        prompt = "Valid?" if question.kind is Symptom.WRONG_ANSWER else "Expected?"
    return f"{prompt} [{question.default.value}] " if question.default else f"{prompt} "


def question_lines(question: Claim, printer: Printer) -> list[str]:
    heading, effects = _heading(question), _effects(question, printer)
    atom = printer.show_in_question(question.atom, question.focus, _others(question, effects))
    if printer.is_for_reading and "\n" not in atom:
        atom += _directions(question.atom)
    return [*heading, *_claim_lines(question, atom, printer), *effects]


def lines_beside_call(question: Claim, printer: Printer) -> list[str]:
    """Those of a question that its call must leave room for."""
    return _others(question, _effects(question, printer))


def _heading(question: Claim) -> list[str]:
    return steps_lines(question) if question.steps else []


def _effects(question: Claim, printer: Printer) -> list[str]:
    shows_io = question.kind is Symptom.WRONG_ANSWER or printer.is_for_reading
    actions = _action_lines(question, printer) if shows_io else []
    return [*actions, *state_lines(question.cells, printer)]


def _others(question: Claim, effects: Sequence[str]) -> list[str]:
    thrown = [f"Throws {generous(question.exception)}"] if question.exception else []
    return [*_heading(question), *thrown, *effects]


def _directions(call: CallTerm) -> str:
    """Such as `  % in: 1, 2; out: 3`. The `=` of a function says as much, in its usual mode."""
    numbers: dict[Direction, list[int]] = {}
    for number, term in enumerate(call.arguments, 1):
        if term.kind is not Kind.BLANK or not term.has_value:
            numbers.setdefault(call.direction(number), []).append(number)
    is_usual = call.callee.is_function and numbers.get(Direction.OUT) == [len(call.arguments)]
    told = [f"{d.value}: {', '.join(map(str, numbers[d]))}" for d in Direction if d in numbers]
    return f"  % {'; '.join(told)}" if told and not is_usual else ""


def _claim_lines(question: Claim, atom: str, printer: Printer) -> list[str]:
    if question.kind is Symptom.WRONG_ANSWER:
        return [atom]
    lines = [f"Call {atom}"]
    if isinstance(question, Question) and question.expected is not None:
        lines.append(f"Has no solution {printer.show(question.expected)}")
    elif question.exception is not None:
        lines.append(f"Throws {generous(question.exception)}")
    elif question.solutions:
        lines.append("Solutions:")
        # Inputs that took several lines are not repeated in each solution.
        is_brief = "\n" in atom and printer.is_for_reading
        shown = (s.outputs_only() if is_brief else s for s in question.solutions[:_MOST_SOLUTIONS])
        lines += [f"\t{printer.show(solution, Purpose.PRINT_ALL)}" for solution in shown]
        if len(question.solutions) > _MOST_SOLUTIONS:
            lines.append(f"\t... and {len(question.solutions) - _MOST_SOLUTIONS:,} more")
    return lines


def _action_lines(shown: Claim | Bug, printer: Printer) -> list[str]:
    actions = shown.actions
    if not actions:
        return []
    if printer.is_for_reading:
        has_thrown = shown.exception is not None
        is_crowded = has_thrown or len(shown.atom.arguments) > _FEW_ARGUMENTS
        return traffic_lines(shown.traffic, actions, printer, is_brief=is_crowded)
    heading = f"{len(actions)} tabled IO action{'s' * (len(actions) > 1)}:"
    if len(actions) > printer.most_actions:
        return [f"{heading} too many to show"]
    return [heading, *(printer.show(each, Purpose.PRINT_ALL) for each in actions)]


def bug_lines(bug: Bug, printer: Printer) -> list[str]:
    return [*_evidence_lines(bug, printer), *state_lines(bug.cells, printer)]


def _evidence_lines(bug: Bug, printer: Printer) -> list[str]:
    atom = printer.show_in_question(bug.atom, bug.focus, ())
    if bug.kind is BugKind.WRONG_ANSWER:
        contour = _contour_lines(bug.contour, printer)
        return ["Found incorrect contour:", *contour, atom, *_action_lines(bug, printer)]
    if bug.kind is BugKind.INITIAL_VALUE:
        return ["The reference begins with another value, and would do the same with this one."]
    if bug.kind is BugKind.ENDLESS:
        return ["Found a call that does not end:", atom]
    if bug.inadmissible is not None:
        call = printer.show(bug.inadmissible)
        return ["Found inadmissible call:", f"Parent {atom}", f"Call {call}"]
    if bug.exception is not None:
        return ["Found unhandled or incorrect exception:", atom, generous(bug.exception)]
    return ["Found partially uncovered atom:", atom]


def _contour_lines(contour: Sequence[CallTerm], printer: Printer) -> list[str]:
    """Of a long contour, only the two ends."""
    omitted = len(contour) - 2 * _END_OF_CONTOUR
    if omitted <= 1:
        return [printer.show(each, Purpose.PRINT_ALL) for each in contour]
    return [
        *_contour_lines(contour[:_END_OF_CONTOUR], printer),
        f"... {omitted:,} more ...",
        *_contour_lines(contour[-_END_OF_CONTOUR:], printer),
    ]


def bug_heading(bug: Bug) -> str:
    callee = bug.atom.callee
    name = f"{'a lambda in ' if callee.enclosing else ''}{callee.named.qualified_name}"
    if bug.kind is BugKind.INITIAL_VALUE:
        return f"The bug is in the value that {name} has before main, at {place(bug.clause)}:"
    is_any_clause = bug.kind is BugKind.MISSING_ANSWER and callee.has_several_clauses
    what = "these clauses" if is_any_clause else "this clause"
    return f"The bug is in {what} of {name}, at {place(bug.clause)}:"


def consultations_text(count: int) -> str:
    return f"{count:,} question{' has' if count == 1 else 's have'} been answered for you."


def origin_heading(origin: Origin) -> str:
    how = {
        OriginKind.UNIFICATION: "was built here",
        OriginKind.PRIMITIVE: "was computed here",
        OriginKind.LIBRARY: "was built by the library, within this call",
        OriginKind.INITIAL: "is in the initial value given here",
        OriginKind.OUTSIDE: "came from outside the search, into this call",
    }[origin.kind]
    return f"The marked subterm {how}, at {place(origin.span)}:"


def source_lines(span: Span, underline: bool = False) -> list[str]:
    """The numbered lines that a span touches."""
    (first, column), (last, end) = span.first, span.last
    numbers = range(first, min(last, first + _MOST_SOURCE_LINES - 1) + 1)
    lines = [f"{number:6} | {printable(span.source.line(number))}" for number in numbers]
    if last > numbers[-1]:
        lines.append(f"{'':6} | ...")
    elif underline and first == last:
        text = span.source.line(first)
        start, stop = len(printable(text[: column - 1])), len(printable(text[: end - 1]))
        lines.append(f"{'':6} | {' ' * start}{'^' * max(1, stop - start)}")
    return lines


def printable(line: str) -> str:
    """A line of source, without characters that a terminal would take for commands."""
    return "".join(c if c.isprintable() else " " for c in line.expandtabs(4))
