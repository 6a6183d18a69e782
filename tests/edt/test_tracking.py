"""Where a marked subterm is found to come from."""

from typing import NamedTuple

import pytest

from mdd.hunt.dialogue import Bug, BugKind, Reply
from mdd.hunt.marks import Mark, OriginKind, Part
from mdd.mercury.edt.recording.calls import Limits
from mdd.search.steps import Why
from tests.hunting import asked, hunt_at, hunt_in
from tests.running import write_program

SEED = """
:- import_module array, exception, int, list, map, maybe, pair, solutions, string, univ.
:- import_module version_array.
:- func seed = string.
seed = "seed".
"""


class Case(NamedTuple):
    """The result of `p`, at `path`, should be tracked to the text `origin`."""

    type: str
    body: str
    path: tuple = ()
    extra: str = ""
    origin: str = '"seed"'
    kind: OriginKind = OriginKind.UNIFICATION


CASES = {
    "through a library function": Case("list(string)", 'X = reverse([seed, "b", "c"])', (2, 2, 1)),
    "through a map": Case(
        "string",
        'M = foldl(func(K, M0) = set(M0, K, "x"), 2 .. 40, singleton(1, seed)), X = lookup(M, 1)',
    ),
    "out of a lambda that the library calls": Case(
        "list(int)", "X = map(func(N) = N * 3, [1, 2])", (2, 1), "", "N * 3", OriginKind.PRIMITIVE
    ),
    "into a variable that a lambda captures": Case(
        "list(string)", "S = seed, X = map(func(_) = S, [1, 2])", (1,)
    ),
    "into a curried argument": Case(
        "string",
        'P = first(seed), P("b", X)',
        extra=":- pred first(T::in, T::in, T::out) is det.\nfirst(A, _, A).",
    ),
    "along an accumulator": Case("string", "X = foldl(func(_, A) = A, 1 .. 30, seed)"),
    "through a method": Case(
        "string",
        "X = unwrap(box(seed))",
        extra=""":- typeclass wrapper(T) where [func unwrap(T) = string].
        :- type box ---> box(string).
        :- instance wrapper(box) where [unwrap(box(S)) = S].""",
    ),
    "through all solutions": Case(
        "list(string)",
        "solutions(word, X)",
        (2, 1),
        ':- pred word(string::out) is multi.\nword("z").\nword(seed).\nword("a").',
    ),
    "from the solution that was kept": Case(
        "string",
        'promise_equivalent_solutions [X] (if word(W), W \\= "z" then X = W else X = "")',
        extra=':- pred word(string::out) is multi.\nword("z").\nword(seed).',
    ),
    "through try": Case(
        "string",
        """promise_equivalent_solutions [R] try((pred(S::out) is det :- S = seed), R),
        X = (if R = succeeded(Y) then Y else "")""",
    ),
    "through a univ": Case("string", "det_univ_to_type(univ(seed), X)"),
    "through an array": Case(
        "string",
        """A0 = array.init(3, "a"), array.set(1, seed, A0, A1), array.set(2, "c", A1, A2),
        array.swap(0, 1, A2, A), X = array.lookup(A, 0)""",
    ),
    "through an array and its list": Case(
        "list(string)", 'X = array.to_list(array.from_list(["a", "b", seed]))', (2, 2, 1)
    ),
    "through a version array": Case(
        "string",
        """version_array.set(1, seed, version_array.init(2, "a"), A1),
        version_array.set(0, "b", A1, A), X = version_array.lookup(A, 1)""",
    ),
    "through a memo table": Case(
        "string",
        "_ - X = kept(1) - kept(1)",
        extra=":- func kept(int) = string.\n:- pragma memo(func(kept/1)).\nkept(_) = seed.",
    ),
    "to a memo table that was filled with another implied input": Case(
        "string",
        '_ - X = first(["a"]) - first([])',
        extra=""":- func first(list(string)) = string.
        :- pragma memo(func(first/1), [specified([promise_implied, output])]).
        first(L) = det_head(L).""",
        origin="first([])",
        kind=OriginKind.PRIMITIVE,
    ),
    "into a partly built term": Case(
        "pair(string, string)", 'X = "a" - _, X = _ - seed', path=(2,)
    ),
    "to a cell that the library built": Case(
        "list(int)", "X = reverse([1, 2])", (2,), "", "reverse([1, 2])", OriginKind.LIBRARY
    ),
    "to a primitive": Case(
        "string", 'X = seed ++ "s"', (), "", 'seed ++ "s"', OriginKind.PRIMITIVE
    ),
}


@pytest.mark.parametrize("nodes", [1, None])
@pytest.mark.parametrize("name", CASES)
def test_the_origin_is_found(tmp_path, name, nodes):
    case = CASES[name]
    clauses = f"{SEED}{case.extra}\n:- pred p({case.type}::out) is det.\np(X) :- {case.body}.\n"
    search = hunt_in(tmp_path, clauses, "p(_)").start(nodes=nodes)
    state = search.answer(Mark(1, case.path))
    assert (search.origin.span.text, search.origin.kind) == (case.origin, case.kind)
    if case.origin == '"seed"':
        assert (asked(state), state.reason.why) == ('seed("seed")', Why.ORIGIN)


PASSING = f"""{SEED}
:- pred p(string::out) is det.
p(X) :- q(seed, X).
:- pred q(string::in, string::out) is det.
q(S, S).
"""


def test_a_marked_input_makes_the_call_inadmissible(tmp_path):
    search = hunt_in(tmp_path, PASSING, "p(_)").start()
    search.answer(Reply.NO)
    search.answer(Reply.SKIP)
    assert asked(search.answer(Mark(1))) == 'seed("seed")'
    bug = search.answer(Reply.YES)
    assert (bug.kind, bug.inadmissible.name) == (BugKind.INADMISSIBLE_CALL, "q")
    assert bug.inadmissible_site.text == "q(seed, X)"


def test_an_input_of_the_starting_call_is_followed_into_its_ancestors(tmp_path):
    path = write_program(tmp_path, f"main(!IO) :- p(X), io.print(X, !IO).\n{PASSING}")
    assert asked(hunt_at(path, "q").start().answer(Mark(1))) == 'seed("seed")'


def test_a_value_passed_in_to_the_erroneous_call_comes_from_outside(tmp_path):
    path = write_program(tmp_path, f"main(!IO) :- p(X), io.print(X, !IO).\n{PASSING}")
    hunt = hunt_at(path, "q")
    search = hunt.start()
    assert isinstance(search.answer(Mark(2)), Bug)
    assert (search.origin.kind, search.origin.span.text) == (OriginKind.OUTSIDE, "q(seed, X)")
    assert hunt.debuggee.tracer.machine.world.console.output == ""


def test_what_was_written_can_be_marked(tmp_path):
    clauses = f"""main(!IO) :- io.write_string("a", !IO), show(seed, !IO), io.nl(!IO).{SEED}
    :- pred show(string::in, io::di, io::uo) is det.
    show(S, !IO) :- io.write_string(S, !IO).
    """
    search = hunt_at(write_program(tmp_path, clauses), "main").start()
    action, argument = next(
        (index, number)
        for index, atom in enumerate(search.state.actions)
        for number, term in enumerate(atom.arguments, 1)
        if term.typed.value == "seed"
    )
    assert asked(search.answer(Mark(argument, part=Part.ACTION, action=action))) == 'seed("seed")'


def test_what_was_thrown_can_be_marked(tmp_path):
    clauses = f"""{SEED}
    :- pred p(int::out) is det.
    p(X) :- q(seed, X).
    :- pred q(string::in, int::out) is det.
    q(S, X) :- ( if S = "" then X = 0 else throw(yes(S)) ).
    """
    search = hunt_in(tmp_path, clauses, "p(_)").start()
    assert asked(search.answer(Mark(1, [1], part=Part.EXCEPTION))) == 'seed("seed")'


def test_a_call_that_redoes_owns_only_the_actions_that_it_did(tmp_path):
    clauses = """:- import_module int, string.
    :- pred p is failure.
    p :- q(X), trace [io(!IO)] write_string("caller", !IO), X > 5, fail.
    :- pred q(int::out) is multi.
    q(X) :- ( X = 1, say("first") ; X = 2, say("second") ).
    :- pred say(string::in) is det.
    say(S) :- trace [io(!IO)] write_string(S, !IO).
    """
    search = hunt_in(tmp_path, clauses, "p").start()
    search.answer(Reply.NO)
    question = search.answer(Reply.YES)
    assert asked(question) == "q(2)"
    assert [action.arguments[0].typed.value for action in question.actions] == ["first", "second"]
    search.answer(Mark(1, asserts=False, part=Part.ACTION, action=1))
    assert search.origin.span.text == '"second"'


def test_every_step_up_a_long_chain_has_its_place(tmp_path):
    clauses = f"""main(!IO) :- down(200, seed, X), io.print(X, !IO).{SEED}
    :- pred down(int::in, string::in, string::out) is det.
    down(N, S, X) :- ( if N = 0 then bottom(S, X) else down(N - 1, S, X) ).
    :- pred bottom(string::in, string::out) is det.
    bottom(S, S).
    """
    hunt = hunt_at(write_program(tmp_path, clauses), "bottom")
    hunt.debuggee.limits = Limits(nodes=3, long_chain=8)
    search = hunt.start()
    search.answer(Mark(1))
    assert search.origin.span.text == '"seed"'
    assert all(passage.call_site for passage in search.origin.chain)
