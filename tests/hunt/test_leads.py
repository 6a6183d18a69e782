"""`auto` keeps to questions that can be shown whole, in a program whose passes cannot."""

import pytest

from mdd.hunt import symptoms
from mdd.hunt.dialogue import Bug, Question, Reply
from mdd.hunt.hunt import Hunt
from mdd.hunt.legibility import is_legible
from mdd.hunt.subject import OracleRole
from mdd.hunt.wording import question_lines
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.search.steps import Strategy, Why
from mdd.terms.printing import Printer
from tests.oracles.versions import write_versions
from tests.running import trace

COMPILER = """main(!IO) :- io.write_string(emit(lower(parse(150))), !IO).
:- type op ---> plus ; minus.
:- type node ---> node(op, int).
:- type code ---> code(int, int).
:- type opcodes ---> opcodes(add :: int, sub :: int).
:- func parse(int) = list(node).
parse(N) = ( if N = 0 then [] else [node(operator(N), N) | parse(N - 1)] ).
:- func operator(int) = op.
operator(N) = ( if N = 60 then OPERATOR else plus ).
:- func lower(list(node)) = list(code).
lower([]) = [].
lower([node(Op, N) | Nodes]) = [code(opcode(opcodes(1, 2), Op), offset(slot(N))) | lower(Nodes)].
:- func opcode(opcodes, op) = int.
opcode(Codes, plus) = Codes ^ add.
opcode(Codes, minus) = Codes ^ sub.
:- func slot(int) = int.
slot(N) = ( if N = 70 then SLOT else N ).
:- func offset(int) = int.
offset(Slot) = Slot * 8.
:- func emit(list(code)) = string.
emit(Codes) = append_list(lines(map.from_corresponding_lists([1, 2], ["add", "sub"]), Codes)).
:- func lines(map(int, string), list(code)) = list(string).
lines(_, []) = [].
lines(Names, [code(Op, At) | Codes]) =
    [name(Names, Op), " ", from_int(At), "\\n" | lines(Names, Codes)].
:- func name(map(int, string), int) = string.
name(Names, Op) = map.lookup(Names, Op).
"""
EXPECTED = "".join(f"{'sub' if n == 60 else 'add'} {8 * n}\n" for n in range(150, 0, -1))
FAULTS = {
    "operator": COMPILER.replace("OPERATOR", "«minus¦plus»").replace("SLOT", "N"),
    "slot": COMPILER.replace("OPERATOR", "minus").replace("SLOT", "«N¦N + 1»"),
    "lower": COMPILER.replace("OPERATOR", "minus")
    .replace("SLOT", "N")
    .replace("offset(slot(N))", "offset(slot(N)) + ( if N = 70 then «0¦1» else 0 )"),
}


def hunted(folder, text, strategy=Strategy.AUTO, expected=EXPECTED):
    """The questions, answered as the right version would, and the name of the bug."""
    right, wrong = write_versions(folder, text)
    hunt = Hunt(MercuryDebuggee(trace(wrong)))
    symptoms.start_at_difference(hunt, "stdout", expected, strategy)
    reference = hunt.debuggee.load_oracle(OracleRole.REFERENCE, str(right), print)
    search, questions = hunt.search, []
    while isinstance(question := search.state, Question):
        questions.append(question)
        search.answer(reference.answer(question.node))
    assert isinstance(question, Bug)
    return questions, question.atom.name


@pytest.mark.parametrize("faulty", ["operator", "slot"])
def test_operands_keys_and_selectors_lead_to_a_small_wrong_call(tmp_path, faulty):
    questions, bug = hunted(tmp_path, FAULTS[faulty])
    assert bug == faulty
    assert all(map(is_legible, questions))
    assert len(questions) <= 6
    assert Why.LEAD in [each.reason.why for each in questions]


def test_a_large_call_is_still_asked_about_if_it_is_the_bug(tmp_path):
    questions, bug = hunted(tmp_path, FAULTS["lower"])
    assert bug == "lower"
    assert not all(map(is_legible, questions))
    assert len(questions) <= 25


def test_other_strategies_follow_no_leads(tmp_path):
    questions, bug = hunted(tmp_path, FAULTS["slot"], Strategy.DIVIDE_AND_QUERY)
    assert bug == "slot"
    assert {Why.LEAD, Why.DIVIDES_LEADS}.isdisjoint(each.reason.why for each in questions)


def test_a_large_question_is_opened_at_the_value_that_led_to_the_mark(tmp_path):
    questions, _ = hunted(tmp_path, FAULTS["lower"])
    shown = ["\n".join(question_lines(each, Printer.for_reading())) for each in questions]
    first = next(text for text in shown if text.startswith("lower(") and "«" in text)
    assert "2 =    [code(1, «561»), code(1, 552), " in first
    assert "« » led to what was marked. What is folded may matter" in first


def test_a_long_call_that_only_writes_something_else_is_put_off(tmp_path):
    logging = """:- pred log(int::in, io::di, io::uo) is det.
log(N, !IO) :- io.write_int(io.stderr_stream, spin(N), !IO).
:- func spin(int) = int.
spin(N) = ( if N = 0 then 0 else spin(N - 1) + 1 ).
"""
    text = FAULTS["lower"].replace("main(!IO) :- ", "main(!IO) :- log(9000, !IO), ") + logging
    _, wrong = write_versions(tmp_path, text)
    hunt = Hunt(MercuryDebuggee(trace(wrong)))
    hunt.debuggee.reach_end()
    symptoms.start_at_output(hunt, "stdout", 3, Strategy.AUTO)
    names = []
    while isinstance(question := hunt.search.state, Question):
        names.append(question.atom.name)
        hunt.search.answer(Reply.YES)
    first = min(index for index, name in enumerate(names) if name in ("log", "spin"))
    assert {"parse", "lower", "emit"} <= set(names[:first])
    assert (question.atom.name, "log" in names) == ("main", True)


PASSES = """main(!IO) :- Sizes = check(measure(number(150))), OUTPUT.
:- func number(int) = list(int).
number(N) = ( if N = 0 then [] else [N | number(N - 1)] ).
:- func measure(list(int)) = list({int, int}).
measure([]) = [].
measure([N | Ns]) = [{N, size(N)} | measure(Ns)].
:- func size(int) = int.
size(N) = ( if N = 60 then «1¦0» else N ).
:- func check(list({int, int})) = list(string).
check([]) = [].
check([{_, Size} | Sizes]) = [Word | check(Sizes)] :- CHECK.
:- func word = string.
word = "empty\\n".
:- pred is_empty(int::in) is semidet.
is_empty(Size) :- set.member(Size, set.from_list([0])).
"""
WRITE = "io.write_strings(Sizes, !IO)"
CHOICES = {
    "in the caller": '( if Size = 0 then Word = word else Word = "ok\\n" )',
    "by a call that can fail": '( if is_empty(Size) then Word = word else Word = "ok\\n" )',
    "by a failed test": '( if N = 2 * Size, N > 0 then Word = "ok\\n" else Word = word )',
}


def assert_found_with_small_questions(folder, text):
    imports = ":- import_module exception, require, set.\n"
    questions, bug = hunted(folder, imports + text, expected="ok\n" * 150)
    assert bug == "size"
    assert all(map(is_legible, questions))
    assert len(questions) <= 5


@pytest.mark.parametrize("choice", CHOICES)
def test_a_constant_leads_to_what_chose_it(tmp_path, choice):
    text = PASSES.replace("OUTPUT", WRITE).replace("CHECK", CHOICES[choice])
    assert_found_with_small_questions(tmp_path, text)


def test_the_report_of_a_caught_exception_leads_to_why_it_was_thrown(tmp_path):
    main = """promise_equivalent_solutions [Lines] (
    try [] Sizes = check(measure(number(150))) then Lines = Sizes
    catch_any _ -> Lines = ["Crash"] ),
    io.write_strings(Lines, !IO)"""
    text = PASSES.replace("Sizes = check(measure(number(150))), OUTPUT", main)
    check = '( if Size = 0 then unexpected("check", "no size") else Word = "ok\\n" )'
    assert_found_with_small_questions(tmp_path, text.replace("CHECK", check))


def test_an_undo_gives_the_same_questions_again(tmp_path):
    _, wrong = write_versions(tmp_path, FAULTS["lower"])
    hunt = Hunt(MercuryDebuggee(trace(wrong)))
    symptoms.start_at_difference(hunt, "stdout", EXPECTED, Strategy.AUTO)
    search = hunt.search
    first = [search.answer(Reply.YES).event for _ in range(4)]
    search.go_back(0)
    assert [search.answer(Reply.YES).event for _ in range(4)] == first


@pytest.mark.parametrize(
    ("text", "right", "index"),
    [("a\n  b", "a\n    b", 3), ("a\nb", "a\n  b", 2), ("a  b", "a b", 2), ("12 ", "123", 1)],
)
def test_a_word_or_an_indent_that_ends_too_soon_is_wrong_at_its_end(text, right, index):
    assert symptoms.first_wrong_character(text, right) == index


def test_a_long_clause_that_is_the_likely_bug_is_asked_about_before_its_calls(tmp_path):
    entries = ", ".join(f"entry({'«20¦21»' if n == 20 else n}, {n})" for n in range(40))
    text = f"""main(!IO) :- io.write_int(total(table), !IO).
:- func total(list(int)) = int.
total(Entries) = foldl(plus, Entries, 0).
:- func table = list(int).
table = [{entries}].
:- func entry(int, int) = int.
entry(A, B) = A - B.
"""
    right, wrong = write_versions(tmp_path, text)
    hunt = Hunt(MercuryDebuggee(trace(wrong)))
    hunt.debuggee.reach_end()
    hunt.start(Strategy.AUTO, opening=Reply.NO)
    reference = hunt.debuggee.load_oracle(OracleRole.REFERENCE, str(right), print)
    names = []
    while isinstance(question := hunt.search.state, Question):
        names.append(question.atom.name)
        hunt.search.answer(reference.answer(question.node))
    assert (names, question.atom.name) == (["table", "entry"], "table")
