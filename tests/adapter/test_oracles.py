"""Oracles, starts from a symptom, and rechecking."""

import pytest

from tests.adapter.client import PROGRAMS, Refused

WRONG = (PROGRAMS / "average.m").read_text("utf-8")
RIGHT = WRONG.replace("float(N + 1)", "float(N)")


async def test_a_click_on_the_output_leads_to_the_value(client):
    await client.run("average.m")
    assert await client.request("ddOutput") == {"text": "3.0\n", "more": False}
    with pytest.raises(Refused, match="written nothing there"):
        await client.request("ddFromOutput", offset=4)
    state = await client.request("ddFromOutput", offset=2)
    assert (state["search"], state["question"]["text"]) == ("auto", "average([], 21.0, 6, 3.0)")
    assert client.text_at(state["origin"]) == "Sum / float(N + 1)"
    assert "average([], 21.0, 6, 3.0)" in await client.evaluate("wrong_output 1:1")


async def test_expected_output_runs_the_program_to_its_end(client):
    await client.run("average.m", stopOnEntry=True)
    state = await client.request("ddFromOutput", expected="3.5\n")
    assert state["note"].startswith("At line 1, column 3")
    assert (await client.stopped()).frame.name == "average.main/2 [EXIT]"
    assert (await client.answer("no"))["bug"]["line"] == 14
    with pytest.raises(Refused, match="without an uncaught exception"):
        await client.request("ddFromException")


async def test_a_search_from_an_uncaught_exception(client):
    await client.run("throwing.m")
    state = await client.request("ddFromException")
    assert state["question"]["kind"] == "exception"
    assert state["question"]["atom"]["name"] != "main"


async def test_a_reference_finds_the_bug_and_recheck_sees_the_fix(client, tmp_path):
    (program := tmp_path / "average.m").write_text(WRONG)
    (tmp_path / "right.m").write_text(RIGHT)
    await client.run(program, reference="right.m", answers="saved.json")
    state = await client.request("dd")
    assert (state["bug"]["line"], state["automatic"]) == (14, 2)
    assert not (await client.request("ddRecheck"))["passed"]
    program.write_text(RIGHT)
    report = await client.request("ddRecheck")
    assert report["passed"]
    details = {each["status"]: each["detail"] for each in report["results"]}
    assert details == {"changed": 'it writes "3.5"', "fixed": "average([], 21.0, 6, 3.5)"}
    assert "1 fixed" in await client.evaluate("recheck")


async def test_the_search_goes_on_without_a_bad_oracle(client, tmp_path):
    (tmp_path / "checks.m").write_text(
        ":- module checks. :- interface. :- implementation. :- import_module list.\n"
        ":- pred average_ensures(list(T)::in, float::in, int::in, float::in) is semidet.\n"
        "average_ensures(_, _, _, 3.5).\n"
    )
    await client.run("average.m", reference="missing.m")
    assert (await client.request("dd"))["state"] == "question"
    assert "missing.m: cannot be read" in client.output("stderr")
    with pytest.raises(Refused, match="no revision|not in a git repository"):
        await client.request("ddOracles", reference="git:no-such-revision")
    names = await client.request("ddOracles", specification=str(tmp_path / "checks.m"))
    assert list(names) == ["specification"]
    await client.request("dd")
    assert (await client.answer("no"))["bug"]["line"] == 14
