"""The search for a bug, by the custom requests."""

import pytest

from mdd.base.findings import FindingCode, read_findings
from mdd.hunt.event_counts import write_event_counts
from mdd.mercury.subject.debuggee import MercuryDebuggee
from tests.adapter.client import PROGRAMS, Refused
from tests.running import trace, write_program


async def test_a_mark_leads_to_the_origin_and_the_bug(client):
    await client.run("average.m")
    assert client.output() == "3.0\n"
    question = (await client.request("dd"))["question"]
    assert question["prompt"] == "Did main do the right thing?"
    assert question["actionCount"] == len(question["actions"]) > 0
    state = await client.answer("no")
    atom = state["question"]["atom"]
    assert [(each["label"], each["flow"]) for each in atom["arguments"]] == [
        ("1", "in"),
        ("Sum", "in"),
        ("N", "in"),
        ("Average", "out"),
    ]
    assert client.text_at(state["question"]["callSite"]) == "average(Numbers, 0.0, 0, Average)"
    state = await client.answer("mark", **atom["arguments"][3]["place"])
    assert state["question"]["text"] == "average([], 21.0, 6, 3.0)"
    assert client.text_at(state["origin"]) == "Sum / float(N + 1)"
    assert [each["direction"] for each in state["origin"]["chain"]] == ["out"] * 7
    bug = (await client.answer("no"))["bug"]
    assert (bug["kind"], bug["predicate"]) == ("wrong-answer", "average.average/4")
    assert (bug["line"], bug["endLine"], bug["source"]["path"]) == (14, 14, str(client.program))
    assert {each.code for each in read_findings()} == {
        FindingCode.BUGGY_CLAUSE,
        FindingCode.SUBTERM_ORIGIN,
    }
    assert (await client.answer("yes"))["confirmed"]
    assert (await client.stopped()).where == ("average.average/4 [EXIT]", 14)


async def test_dd_at_an_unfinished_call_runs_it_to_its_end(client):
    stop = await client.run("average.m", 15)
    state = await client.request("dd", search="divide-and-query")
    assert state["question"]["text"] == "average([1.0, 2.0, 3.0, 4.0, 5.0, 6.0], 0.0, 0, 3.0)"
    assert (await client.stopped()).frame.name == "average.average/4 [EXIT]"
    with pytest.raises(Refused, match="frame is gone"):
        await client.request("dd", frameId=stop.frame.id)
    state = await client.request("dd", frameId=(await client.stack())[1].id, search="dq")
    assert (state["question"]["text"], state["search"]) == ("main(_, _)", "divide-and-query")
    while state["state"] == "question":
        state = await client.answer("no")
    assert state["bug"]["line"] == 14


async def test_history_outline_strategy_and_going_back(client):
    await client.run("average.m")
    await client.request("dd", search="top-down")
    await client.answer("no")
    second = (await client.answer("no"))["question"]["text"]
    await client.request("ddStrategy", search="divide-and-query")
    await client.answer("skip")
    history = (await client.request("ddHistory"))["history"]
    assert [each["answer"] for each in history] == ["no", "no", "strategy", "skip"]
    rows = (await client.request("ddOutline"))["rows"]
    assert [(row["depth"], row["status"]) for row in rows[:2]] == [
        (0, "erroneous"),
        (1, "erroneous"),
    ]
    assert sum(row["current"] for row in rows) == 1
    state = await client.request("ddGoBack", index=2)
    assert (state["question"]["text"], state["search"], state["answered"]) == (
        second,
        "top-down",
        2,
    )
    bug = (await client.answer("yes"))["bug"]
    assert (bug["line"], bug["contour"][0]["text"]) == (15, second)
    assert (await client.answer("no"))["question"]["default"] == "no"
    assert (await client.answer("undo"))["state"] == "bug"
    assert await client.request("ddEnd") == {"state": "idle"}
    assert (await client.request("dd", resume=True))["state"] == "bug"


async def test_inadmissible_and_trust(client):
    await client.run("average.m")
    await client.request("dd", search="top-down")
    await client.answer("no")
    bug = (await client.answer("inadmissible"))["bug"]
    assert (bug["kind"], bug["inadmissibleSite"]["line"]) == ("inadmissible-call", 10)
    await client.answer("undo")
    bug = (await client.answer("trust"))["bug"]
    assert (bug["predicate"], bug["trusted"]) == ("average.main/2", ["average.average/4"])
    await client.answer("undo")
    state = await client.answer("trust-module")
    assert (state["state"], state["trusted"]) == ("undecided", ["module average"])


async def test_searching_by_suspicion(client, tmp_path):
    counts = {}
    for name, goal in ("passingCounts", "average([], 0.0, 0, _)"), ("failingCounts", None):
        tracer = trace(PROGRAMS / "average.m", goal=goal)
        tracer.resume()
        write_event_counts(tmp_path / name, MercuryDebuggee(tracer).event_counts())
        counts[name] = str(tmp_path / name)
    await client.run("average.m")
    with pytest.raises(Refused, match="needs the event counts"):
        await client.request("dd", search="sdq")
    state = await client.request("dd", search="sdq", **counts)
    assert state["search"] == "suspicion-divide-and-query"
    await client.answer("no")
    assert (await client.request("ddStrategy", search="binary"))["state"] == "question"


async def test_bad_answers_leave_the_search_intact(client):
    await client.run("average.m")
    with pytest.raises(Refused, match="no search"):
        await client.answer("yes")
    await client.request("dd")
    stale = (await client.request("ddState"))["question"]["atom"]["arguments"][0]
    asked = (await client.answer("no"))["question"]
    for command, arguments, complaint in [
        ("ddAnswer", {"answer": "perhaps"}, "not an answer"),
        ("ddAnswer", {}, '"answer" is missing'),
        ("ddAnswer", {"answer": "mark", "argument": 9}, "no such subterm"),
        ("ddAnswer", {"answer": "mark", "argument": 1, "path": [[2, 10**15]]}, "no such subterm"),
        ("ddAnswer", {"answer": "mark", "argument": 1, "path": ["head"]}, "must be a number"),
        ("ddAnswer", {"answer": "mark", "argument": 1, "part": "exception"}, "no exception"),
        ("dd", {"search": "psychic"}, "not a search mode"),
        ("ddGoBack", {"index": 7}, "no such answer"),
        ("ddTerm", {"term": stale["id"]}, "term is gone"),
        ("ddTerm", {"term": 1, "start": -1}, "out of range"),
        ("ddAtoms", {"list": "contour"}, "no list"),
    ]:
        with pytest.raises(Refused, match=complaint):
            await client.request(command, **arguments)
    assert len(await client.parts(asked["atom"]["arguments"][0])) == 6
    assert (await client.request("ddState"))["question"]["event"] == asked["event"]


async def test_a_missing_answer_shows_the_solutions(client):
    await client.run("steps.m", goal="pick(P), P > 2")
    question = (await client.request("dd"))["question"]
    assert (question["kind"], question["solutionCount"]) == ("missing-answer", 2)
    page = await client.request("ddAtoms", list="solutions", start=1)
    assert [each["text"] for each in page["atoms"]] == ["pick(2)"]
    bug = (await client.answer("no"))["bug"]
    assert (bug["kind"], bug["line"], bug["endLine"]) == ("missing-answer", 28, 29)


async def test_an_exception_can_be_marked(client):
    assert (await client.run("throwing.m")).reason == "exception"
    question = (await client.request("dd"))["question"]
    (number,) = await client.parts(question["exception"])
    state = await client.answer("mark", **number["place"])
    assert (state["origin"]["line"], state["origin"]["text"]) == (12, "2")


async def test_what_was_printed_can_be_marked(client):
    await client.run("steps.m", goal="report(4, !IO)")
    action = (await client.request("dd"))["question"]["actions"][0]
    text = next(each for each in action["arguments"] if each["view"] == "string")
    state = await client.answer("mark", **text["place"])
    assert client.text_at(state["origin"]) == "Label ++ string(double(N))"


@pytest.mark.parametrize(
    ("line", "level", "name", "element", "origin"),
    [
        (19, 0, "R", None, "Q + 1"),
        (19, 0, "Doubles", "[1]", "X * 2"),
        (32, 0, "N", None, "Q + 1"),
        (32, 1, "Start", None, "3"),
    ],
)
async def test_a_variable_can_be_marked(client, line, level, name, element, origin):
    await client.run("steps.m", line)
    reference = (await client.scopes((await client.stack())[level]))["Locals"]
    if element:
        reference, name = (await client.children(reference))[name]["variablesReference"], element
        await client.children(reference)
    state = await client.request("ddMarkVariable", variablesReference=reference, name=name)
    assert origin in client.text_at(state["origin"])
    assert state["question"]["event"] == state["origin"]["event"]


async def test_marking_an_output_says_that_its_call_is_wrong(client):
    await client.run("steps.m", 24)
    stop = await client.move("next")
    reference = (await client.scopes(stop.frame))["Locals"]
    state = await client.request("ddMarkVariable", variablesReference=reference, name="Y")
    assert state["bug"]["predicate"] == "steps.double/1"


async def test_answers_are_kept_between_runs_until_forgotten(client, tmp_path):
    await client.run("average.m", answers=str(tmp_path / "new" / "answers.json"))
    state = await client.request("dd")
    while state["state"] == "question":
        state = await client.answer("no")
    await client.move("restart")
    assert await client.event("ddState") == {"state": "idle"}
    assert (await client.request("dd"))["state"] == "bug"
    await client.request("ddForget")
    await client.move("restart")
    assert (await client.request("dd"))["question"]["text"] == "main(_, _)"


async def test_a_long_search_reports_progress_and_can_be_cancelled(client):
    await client.run("long.m", goal="forever(0)", stopOnEntry=True)
    searching = client.send("dd", {})
    progress = await client.event("progressStart")
    assert progress["cancellable"] and progress["requestId"] == searching
    assert (await client.request("threads"))["threads"]
    queued = client.send("ddState", {})
    await client.request("cancel", requestId=queued)
    await client.request("cancel", progressId=progress["progressId"])
    for seq in (queued, searching):
        with pytest.raises(Refused, match=r"^cancelled$"):
            await client.response(seq)
    assert (await client.stopped()).reason == "pause"
    assert (await client.event("progressEnd"))["progressId"] == progress["progressId"]
    evaluating = client.send("evaluate", {"expression": "forever(0)", "context": "watch"})
    await client.event("progressStart")
    await client.request("cancel", requestId=evaluating)
    with pytest.raises(Refused, match=r"^cancelled$"):
        await client.response(evaluating)
    assert await client.evaluate("1 + 1") == "2"


async def test_a_character_of_what_a_call_wrote_can_be_marked(client, tmp_path):
    clauses = """:- import_module int, list, string.
main(!IO) :- write_string("😀 ", !IO), format("%d and %d", [i(1), i(2 + 3)], !IO), nl(!IO).
"""
    await client.run(write_program(tmp_path, clauses))
    assert (await client.request("dd"))["question"]["written"] == {
        "text": "😀 1 and 5\n",
        "more": False,
    }
    with pytest.raises(Refused, match="nothing there"):
        await client.answer("mark", offset=11)
    assert (await client.answer("mark", offset=9))["origin"]["text"] == "2 + 3"
    await client.answer("undo")
    assert (await client.answer("mark", offset=10))["state"] == "bug"


async def test_each_kind_of_question_has_its_own_words(client, tmp_path):
    clauses = """:- import_module int, list.
main(!IO) :- ( if pick(X), is_big(X), is_listed(1 .. 20) then print(X, !IO) else true ).
:- pred pick(int::out) is multi.
pick(1). pick(9).
:- pred is_big(int::in) is semidet.
is_big(X) :- X > 5.
:- pred is_listed(list(int)::in) is semidet.
is_listed([_ | _]).
"""
    await client.run(write_program(tmp_path, clauses, determinism="cc_multi"), search="top-down")
    await client.request("dd")
    states = [await client.answer("no")]
    while states[-1]["state"] == "question":
        states.append(await client.answer("yes"))
    assert [state["question"]["prompt"] for state in states[:-1]] == [
        "Is this one of the solutions that pick should have?",
        "Is it right that is_big(9) succeeds?",
        "Is it right that is_listed succeeds for these inputs?",
    ]
