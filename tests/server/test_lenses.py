"""Run and Debug over Mercury procedures, and Diagnose over Java methods."""

import asyncio

import pytest
from lsprotocol import types

from mdd.mercury.semantics.program import Program
from tests.server.editor import WIDE, module

pytestmark = pytest.mark.asyncio(loop_scope="session")

PROGRAM = module(
    """
    main(!IO) :-
        show(answer, !IO), guess(1, _).

    :- pred show(int::in, io::di, io::uo) is det.
    show(Number, !IO) :- print(Number, !IO).

    :- func answer = int.
    answer = 42.

    :- pred swap({int, int}, {int, int}).
    :- mode swap(in, out) is det.
    :- mode swap(out, in) is det.
    swap({A, B}, {B, A}).

    :- func '+++'(int, list(int)) = list(int).
    '+++'(X, Xs) = [X | Xs].

    guess(N, N + 1).
    """,
    interface=":- import_module io.\n:- pred main(io::di, io::uo) is det.",
)

JAVA = f"""\
class Sums {{
    //@ requires 0 <= a && a < 100 && 0 <= b && b < 100;
    //@ ensures \\result == a + b;
    static int add(int a, int b) {{
        {WIDE}int sum = a - b;
        return sum;
    }}

    static int plain() {{ return 1; }}
}}
"""


async def test_main_has_run_and_debug_and_other_procedures_ask_for_inputs(editor):
    path = str(editor.write(PROGRAM))
    editor.type(PROGRAM)
    lenses = await editor.lenses()
    arguments = [lens.command.arguments[0] for lens in lenses]
    assert {argument["program"] for argument in arguments} == {path}
    assert [lens.command.command for lens in lenses] == ["mdd.run", *["mdd.debug"] * 7]
    assert [
        (lens.command.title, editor.text_at(lens.range), argument.get("template"))
        for lens, argument in zip(lenses, arguments, strict=True)
    ] == [
        ("Run", "main(!IO)", None),
        ("Debug", "main(!IO)", None),
        ("Debug", "show(Number, !IO)", "show(${Number}, !IO)"),
        ("Debug", "answer = 42", None),
        ("Debug (in, out)", "swap({A, B}, {B, A})", "swap(${Arg1}, Arg2)"),
        ("Debug (out, in)", "swap({A, B}, {B, A})", "swap(Arg1, ${Arg2})"),
        ("Debug", "'+++'(X, Xs) = [X | Xs]", "Result = '+++'(${X}, ${Xs})"),
        ("Debug", "guess(N, N + 1)", "guess(${N}, Arg2)"),
    ]
    assert arguments[3]["goal"] == "Result = answer"
    assert arguments[6]["inputs"] == [
        {"name": "X", "type": "int"},
        {"name": "Xs", "type": "list(int)"},
    ]
    values = {"int": "1", "list(int)": "[2]", "{int, int}": "{1, 2}"}
    program = Program.load(path)
    for argument in arguments[2:]:
        goal = argument.get("goal") or argument["template"]
        for each in argument.get("inputs", ()):
            goal = goal.replace(f"${{{each['name']}}}", values[each["type"]])
        assert program.goal(goal).head.determinism.value == "det"


async def test_diagnose_highlights_suspects_with_their_values(editor):
    editor.type(JAVA, "Sums.java")
    (lens,) = await editor.lenses("Sums.java")
    assert (lens.command.title, editor.text_at(lens.range, editor.uri("Sums.java"))) == (
        "Diagnose",
        "add",
    )
    assert await editor.execute(lens.command) == "diagnosed"
    suspects = [("suspect-statement", "int sum = a - b;"), ("suspect-statement", "return sum;")]
    first, _ = await editor.comes_to_show(suspects, "Sums.java")
    assert first.message.startswith("Suspect 1 of 2: sum was ") and "should be" in first.message
    kinds = [each.value["kind"] for each in editor.progress]
    assert (kinds[0], kinds[-1]) == ("begin", "end") and "report" in kinds
    editor.replace("a - b", "a + b", "Sums.java")
    await editor.comes_to_show([], "Sums.java")
    assert await editor.execute(lens.command) == "passed"
    await editor.comes_to_show([], "Sums.java")


TESTED = "class Sums {\n    static int add(int a, int b) {\n        return a - b;\n    }\n}\n"
JUNIT = """import org.junit.*;
class SumsTest {
    @Test void adds() { Assert.assertEquals(5, Sums.add(2, 3)); }
    void helps() {}
}
"""


async def test_a_junit_test_leads_to_a_fix_in_another_file(editor):
    editor.write(TESTED.replace("a - b", "0"), "Sums.java")
    editor.type(TESTED, "Sums.java")
    editor.type(JUNIT, "SumsTest.java")
    (lens,) = await editor.lenses("SumsTest.java")
    assert await editor.execute(lens.command) == "diagnosed"
    (shown,) = await editor.comes_to_show([("suspect-statement", "return a - b;")], "Sums.java")
    assert "result was -1 and should be 5. Failing test: adds." in shown.message
    best, *_ = await editor.actions(shown.range, "Sums.java")
    assert best.title == "Change to `return a + b;`"
    editor.apply(best.edit)
    assert await editor.execute(lens.command) == "passed"


async def test_an_edit_to_the_test_outdates_the_diagnosis_until_it_is_undone(editor):
    editor.type(TESTED, "Sums.java")
    editor.write(TESTED, "Sums.java")
    editor.type(JUNIT, "SumsTest.java")
    (lens,) = await editor.lenses("SumsTest.java")
    await editor.execute(lens.command)
    suspects = [("suspect-statement", "return a - b;")]
    await editor.comes_to_show(suspects, "Sums.java")
    editor.replace("(5,", "(6,", "SumsTest.java")
    await editor.comes_to_show([], "Sums.java")
    editor.replace("(6,", "(5,", "SumsTest.java")
    await editor.comes_to_show(suspects, "Sums.java")


async def test_a_double_click_diagnoses_once(editor):
    editor.type(JAVA, "Sums.java")
    (lens,) = await editor.lenses("Sums.java")
    outcomes = await asyncio.gather(editor.execute(lens.command), editor.execute(lens.command))
    assert outcomes == ["diagnosed", "diagnosed"]
    assert [each.value["kind"] for each in editor.progress].count("begin") == 1


async def test_diagnose_can_be_cancelled_and_does_not_hold_up_other_requests(editor):
    hard = (
        JAVA.replace("a + b;", "0;")
        .replace("100", "2000000000")
        .replace("a - b", "a > 1 && b > 1 && (long) a * b == 2147483629L * 1999999973L - 2 ? 1 : 0")
    )
    editor.type(hard, "Sums.java")
    (lens,) = await editor.lenses("Sums.java")
    running = asyncio.ensure_future(editor.execute(lens.command))
    await editor.until(lambda: editor.progress)
    assert editor.progress[0].value["cancellable"]
    assert len(await editor.lenses("Sums.java")) == 1
    editor.client.window_work_done_progress_cancel(
        types.WorkDoneProgressCancelParams(editor.progress[0].token)
    )
    assert await running == "cancelled"
    assert not editor.shown("Sums.java")


async def test_a_method_that_is_not_there_is_named(editor):
    editor.type(JAVA, "Sums.java")
    argument = {"uri": editor.uri("Sums.java"), "method": "gone"}
    await editor.execute(types.Command("", "mdd.diagnoseJava", arguments=[argument]))
    assert editor.messages[0].startswith("gone cannot be diagnosed")


async def test_a_module_leads_to_the_programs_that_import_it(editor):
    def write(name, imports, has_main, folder=""):
        main = ":- import_module io.\n:- pred main(io::di, io::uo) is det."
        text = module("main(!IO)." * has_main, name, imports, main * has_main)
        editor.write(text, f"{folder}{name}.m")

    async def main_files(name):
        command = types.Command("", "mdd.mainFiles", arguments=[{"uri": editor.uri(name)}])
        return [uri.rpartition("/")[2] for uri in await editor.execute(command)]

    write("leaf", "int", False)
    write("branch", "leaf", False)
    write("tree", "branch", True)
    write("shrub", "leaf", True)
    write("leafless", "int", True)
    write("far_away", "leaf", True, "elsewhere/")
    write("fallen", "leaf", False)
    assert await main_files("leaf.m") == ["far_away.m", "shrub.m", "tree.m"]
    assert await main_files("branch.m") == await main_files("tree.m") == ["tree.m"]
    assert await main_files("fallen.m") == await main_files("absent.m") == []
