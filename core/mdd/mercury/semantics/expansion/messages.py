"""The wording of what expansion reports."""

from __future__ import annotations

from mdd.base.source import Diagnostic, Severity, Span, excerpt
from mdd.mercury.semantics.cures import Respell
from mdd.mercury.semantics.types import Kind
from mdd.mercury.syntax.messages import NO_CUT
from mdd.mercury.syntax.terms import Compound, ImplementationTerm, IntegerTerm


def _goal_error(span: Span, message: str) -> Diagnostic:
    return Diagnostic(span, "malformed-goal", message)


def _expression_error(span: Span, message: str) -> Diagnostic:
    return Diagnostic(span, "malformed-expression", message)


def _lambda_error(span: Span, message: str) -> Diagnostic:
    return Diagnostic(span, "malformed-lambda", message)


def _state_error(span: Span, message: str) -> Diagnostic:
    return Diagnostic(span, "state-variable", message)


def singleton_variable(span: Span, similar: str | None) -> Diagnostic:
    advice = f"did you mean `{similar}`?" if similar else f"if that is meant, write `_{span.text}`"
    message = f"`{span.text}` occurs only once here; {advice}"
    cure = Respell(span.text, similar or f"_{span.text}")
    return Diagnostic(span, "singleton-variable", message, Severity.WARNING, cures=(cure,))


def state_not_in_scope(name: str, span: Span) -> Diagnostic:
    if name == "IO":
        advice = "add it to the head and `io::di, io::uo` to the declaration, or use a `trace` goal"
    else:
        advice = f"add it to the head, or introduce it with `some [!{name}]`"
    return _state_error(span, f"the state variable `!{name}` is not in scope; {advice}")


def not_a_state_variable(term: Compound) -> Diagnostic:
    if term.name == "!." and term.name_span.end < term.arguments[0].span.start:
        return _goal_error(term.name_span, NO_CUT)
    return _state_error(term.span, "a state variable starts with a capital letter, as in `!IO`")


def implication_of_numbers(term: Compound) -> Diagnostic:
    meant = "=<" if term.name == "<=" else ">="
    return _goal_error(term.name_span, f"`{term.name}` is implication; to compare, write `{meant}`")


def state_is_read_only(name: str, span: Span) -> Diagnostic:
    return _state_error(
        span,
        f"`!{name}` belongs to the goal around this lambda or if-then-else expression, "
        f"so only `!.{name}` can be used here",
    )


def state_pair_as_expression(name: str, span: Span) -> Diagnostic:
    return _state_error(
        span, f"`!{name}` stands for two arguments; write `!.{name}` or `!:{name}` here"
    )


def state_pair_in_lambda_head(name: str, span: Span) -> Diagnostic:
    return _state_error(
        span,
        f"`!{name}` cannot be in the head of a lambda; "
        f"write `!.{name}` and `!:{name}`, each with its mode",
    )


def expected_state_pair(span: Span) -> Diagnostic:
    return _state_error(span, f"expected a state variable such as `!IO`, not {excerpt(span)}")


def expected_goal(span: Span) -> Diagnostic:
    return _goal_error(span, f"{excerpt(span)} is not a goal")


def expected_variable_list(keyword: str, span: Span) -> Diagnostic:
    return _goal_error(span, f"`{keyword}` takes a list of variables; found {excerpt(span)}")


def expected_switch_variable(keyword: str, span: Span) -> Diagnostic:
    return _goal_error(span, f"`{keyword}` takes a list of one variable, as in `[X]` or `[!.X]`")


def expected_warning_list(span: Span) -> Diagnostic:
    return _goal_error(span, "expected a list of warnings, such as `[singleton_vars]`")


def malformed_if_then_else(term: Compound) -> Diagnostic:
    match term:
        case Compound("else", (Compound("if", (Compound("->", (_, _)) as arrow,)), _)):
            return _goal_error(arrow.name_span, "after `if`, write `then` in place of `->`")
        case Compound("else", (Compound("->", (_, _)), _)):
            problem = "after `->`, write `;` in place of `else`"
        case Compound("else", (Compound("if" | "then") as inner, _)):
            return malformed_if_then_else(inner)
        case Compound("if", (Compound("then", (_, _)),)):
            problem = "this `if` has no else part; add `else true` or another goal"
        case Compound("if"):
            problem = "this `if` has no `then`"
        case Compound("->"):
            problem = "this `->` has no else part; add `; true` or another goal"
        case _:
            problem = f"this `{term.name}` has no `if`"
    return _goal_error(term.name_span, problem)


def purity_of_compound_goal(term: Compound) -> Diagnostic:
    message = f"`{term.name}` goes before a call or a unification, not before a compound goal"
    return Diagnostic(term.span, "purity", message)


def unsupported_goal(term: Compound) -> Diagnostic:
    return Diagnostic(term.span, "unsupported", f"`{term.name}` goals are not supported")


def clause_lacks_modes(span: Span) -> Diagnostic:
    message = "give a mode to every argument of this clause, or to none"
    return Diagnostic(span, "clause-modes", message)


def unknown_trace_parameter(span: Span) -> Diagnostic:
    return _goal_error(
        span,
        "the parameters of `trace` are a list of `compile_time(...)`, `run_time(...)`, "
        "`io(!IO)` and `state(mutable, !Value)`",
    )


def repeated_parameter(name: str, span: Span) -> Diagnostic:
    return _goal_error(span, f"the parameter `{name}` is given twice")


def unknown_compile_time_condition(span: Span) -> Diagnostic:
    return _goal_error(
        span, f"expected `flag(...)`, `grade(...)` or `tracelevel(...)`, not {excerpt(span)}"
    )


def unknown_run_time_condition(span: Span) -> Diagnostic:
    return _goal_error(
        span, f'expected `env("NAME")`, with letters, digits and `_` only, not {excerpt(span)}'
    )


def malformed_try(span: Span) -> Diagnostic:
    return _goal_error(span, "a try goal begins `try [] Goal then Goal`")


def unknown_try_parameter(span: Span) -> Diagnostic:
    return _goal_error(span, "the parameters of `try` are `[]` or `[io(!IO)]`")


def try_with_io_and_else(span: Span) -> Diagnostic:
    return _goal_error(span, "a try goal that does I/O cannot fail, so it takes no `else`")


def malformed_handler(catches_any: bool, span: Span) -> Diagnostic:
    form = "catch_any Variable -> Goal" if catches_any else "catch Term -> Goal"
    return _goal_error(span, f"expected `{form}`")


def malformed_qualifier(span: Span) -> Diagnostic:
    hint = "; a field is selected with `^`" if span.text[:1].isupper() else ""
    return _expression_error(
        span, f"in {excerpt(span)}, `.` must join a module name to a name{hint}"
    )


def expected_field(span: Span) -> Diagnostic:
    hint = "; for a power, use `pow`" if span.text.isdigit() else ""
    return _expression_error(span, f"expected the name of a field, not {excerpt(span)}{hint}")


def integer_out_of_range(term: IntegerTerm, limits: range) -> Diagnostic:
    return Diagnostic(
        term.span,
        "integer-range",
        f"{excerpt(term.span)} does not fit in `{term.type_name}`, "
        f"which runs from {limits.start} to {limits.stop - 1}",
    )


def unknown_implementation_literal(term: ImplementationTerm, known: list[str]) -> Diagnostic:
    choices = ", ".join(f"`${name}`" for name in sorted(known))
    return _expression_error(term.span, f"`${term.name}` is not one of {choices}")


def malformed_lambda_head(span: Span) -> Diagnostic:
    return _lambda_error(span, "a lambda begins `pred(X::in) is det` or `func(X) = Y`")


def lambda_lacks_modes(kind: Kind, span: Span) -> Diagnostic:
    alternative = ", or to none" if kind is Kind.FUNCTION else ""
    return _lambda_error(
        span, f"give a mode to every argument of this lambda, as in `X::in`{alternative}"
    )


def lambda_lacks_determinism(span: Span) -> Diagnostic:
    return _lambda_error(span, "give this lambda a determinism, as in `pred(X::in) is semidet`")


def grammar_lambda_lacks_modes(span: Span) -> Diagnostic:
    return _lambda_error(
        span, "a DCG lambda is a `pred` whose last two arguments are modes, as in `pred(di, uo)`"
    )


def unknown_determinism(span: Span) -> Diagnostic:
    return _lambda_error(span, f"{excerpt(span)} is not a determinism")
