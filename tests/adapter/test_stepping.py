"""Breakpoints and steps, as someone who looks at the editor sees them."""

import pytest

from tests.adapter.client import PROGRAMS, Refused
from tests.running import write_program

MAIN = "steps.main/2"


async def test_a_breakpoint_on_a_call_shows_the_caller_and_its_variables(client):
    stop = await client.run("steps.m", 11)
    assert (stop.reason, stop.where) == ("breakpoint", (f"{MAIN} [CALL double/1]", 11))
    assert stop.frame.text == "double(A)"
    assert await client.values(stop.frame) == {"Start": "3", "A": "6"}
    scopes = await client.scopes(stop.frame)
    assert await client.values(scopes["Arguments of double/1"]) == {"X": "6"}
    assert (await client.move("continue")).reason == "exit"


async def test_a_breakpoint_just_after_a_call_sees_its_outputs(client):
    stop = await client.run("average.m", 11)
    assert stop.frame.text == "io.print_line(Average, !IO)"
    assert (await client.values(stop.frame))["Average"] == "3.0"
    assert client.output() == ""


async def test_a_breakpoint_on_a_clause_stops_only_when_that_clause_is_entered(client):
    stop = await client.run("average.m", 14)
    assert stop.where == ("average.average/4 [SWTC]", 14)
    assert (await client.values(stop.frame))["N"] == "6"
    frames = await client.stack(startFrame=6, levels=5)
    assert [(each.name, each.line) for each in frames] == [
        ("average.average/4", 17),
        ("average.main/2", 10),
    ]


async def test_a_line_without_an_event_moves_or_says_why_not(client):
    await client.launch("steps.m")
    placed = await client.set_breakpoints(9, 15, 16, 21, 23, 2)
    assert [each.get("line") for each in placed] == [10, 14, 17, 20, 24, None]
    assert not placed[-1]["verified"] and "in no clause" in placed[-1]["message"]
    elsewhere = {"source": {"path": "other.m"}, "breakpoints": [{"line": 3}]}
    (foreign,) = (await client.request("setBreakpoints", **elsewhere))["breakpoints"]
    assert "not part of the program" in foreign["message"]
    source = {"path": str(client.program)}
    found = await client.request("breakpointLocations", source=source, line=8, endLine=17)
    assert [each["line"] for each in found["breakpoints"]] == [8, 10, 11, 12, 13, 14, 17]


async def test_step_over_goes_line_by_line_and_step_back_retraces_it(client):
    stops = [await client.run("steps.m", stopOnEntry=True)]
    assert stops[0].reason == "entry"
    for _ in range(8):
        stops.append(await client.move("next"))
    assert [stop.frame.line for stop in stops] == [8, 10, 11, 12, 13, 14, 19, 20, 8]
    assert all(stop.frame.name.startswith(MAIN) for stop in stops)
    printed = client.output()
    for earlier in reversed(stops[:-1]):
        assert (await client.move("stepBack")).where == earlier.where
    await client.move("continue")
    await client.request("continue", threadId=1)
    assert await client.exit_code() == 0
    assert client.output() == printed == "é😀28\n[12, 24]\ndone\n"


async def test_step_in_and_out(client):
    await client.run("steps.m", 10)
    assert (await client.move("stepIn")).where == ("steps.double/1 [CALL]", 24)
    stop = await client.move("stepOut")
    assert stop.where == (f"{MAIN} [EXIT double/1]", 10)
    assert (await client.values(stop.frame))["A"] == "6"
    assert (await client.move("stepIn")).where == (f"{MAIN} [CALL double/1]", 11)
    await client.move("stepIn")
    assert (await client.move("next")).where == ("steps.double/1 [EXIT]", 24)
    assert (await client.move("next")).frame.line == 12
    stop = await client.move("stepIn")
    assert stop.where == ("steps.double/1 [CALL]", 24)
    assert (await client.stack())[1].text == "list.map(double, [A, B])"


async def test_step_over_passes_all_the_closure_calls_of_a_library_call(client, tmp_path):
    clauses = """:- import_module int, list.
        main(!IO) :-
            Doubles = list.map(double, 1 .. 20000),
            Sum = list.foldl((func(X, Y) = X + Y), Doubles, 0),
            io.print(double(Sum), !IO).
        :- func double(int) = int.
        double(X) = 2 * X.
    """
    await client.run(write_program(tmp_path, clauses), stopOnEntry=True)
    assert [(await client.move("next")).frame.line for _ in range(3)] == [8, 9, 10]


async def test_steps_by_instruction_are_mdb_events(client):
    await client.run("steps.m", 13)
    ports = []
    for _ in range(7):
        stop = await client.move("stepIn", granularity="instruction")
        ports.append(stop.frame.name.split()[1])
    assert ports == ["[CALL]", "[DISJ]", "[EXIT]", "[REDO]", "[DISJ]", "[EXIT]", "[THEN]"]
    stop = await client.move("stepBack", granularity="instruction")
    assert stop.where == ("steps.pick/1 [EXIT]", 29)


async def test_breakpoints_on_a_call_and_on_its_callee_both_stop(client):
    await client.launch("steps.m")
    on_call, on_head = await client.set_breakpoints(19, 32)
    stop = await client.move("configurationDone")
    assert (stop.frame.line, stop.body["hitBreakpointIds"]) == (19, [on_call["id"]])
    stop = await client.move("continue")
    assert (stop.frame.line, stop.body["hitBreakpointIds"]) == (32, [on_head["id"]])


async def test_conditions_hit_counts_and_log_messages(client):
    stop = await client.run(
        "average.m",
        {"line": 17, "condition": "X > 2.5, N < 5", "hitCondition": ">= 2"},
        {"line": 15, "logMessage": "N is {N}, then {N + 1}", "hitCondition": "%2"},
    )
    assert (await client.values(stop.frame))["X"] == "4.0"
    assert client.output("console") == "N is 1, then 2\nN is 3, then 4\n"
    bad, _ = await client.set_breakpoints(
        {"line": 15, "hitCondition": "often"}, {"line": 17, "condition": "X > nonsense"}
    )
    assert not bad["verified"] and "hit count" in bad["message"]
    assert (await client.move("continue")).frame.line == 17
    assert "`X > nonsense` cannot be tested" in client.output("stderr")


async def test_a_condition_names_its_variable_that_has_no_value(client):
    await client.run("average.m", {"line": 17, "condition": "Xs = [Next, _], Next > X"})
    assert await client.evaluate("X") == "4.0" and not client.output("stderr")
    for condition in ("SUM = 2.0", "SUM = 1.0 ; SUM = 2.0"):
        await client.set_breakpoints({"line": 17, "condition": condition})
        await client.move("continue")
        complaint = f"`{condition}` cannot be tested: SUM has no value here. Did you mean Sum?"
        assert complaint in client.output("stderr")


async def test_breakpoints_and_stops_keep_their_lines_when_the_file_is_saved(client, tmp_path):
    program, text = tmp_path / "average.m", (PROGRAMS / "average.m").read_text()
    program.write_text(text)
    await client.run(program, 17)
    edited = text.replace("    Total =", "    true,\n    Total =").replace("N + 1, A", "1 + N, A")
    program.write_text(f"% one\n% two\n{edited}")
    added, moved = await client.set_breakpoints(18, 20)
    assert not added["verified"] and "after the run began" in added["message"]
    assert (moved["verified"], moved["line"]) == (True, 20)
    stop = await client.move("continue")
    assert (stop.frame.line, await client.evaluate("X")) == (20, "2.0")
    assert (await client.stack())[-1].text == "average(Numbers, 0.0, 0, Average)"
    await client.set_breakpoints(20)
    assert client.output("console").count("average.m has been edited") == 1


async def test_breakpoints_on_procedures(client):
    await client.launch("steps.m")
    wanted = [{"name": "steps.double/1", "condition": "X = 12"}, {"name": "treble"}]
    found, lost = (await client.request("setFunctionBreakpoints", breakpoints=wanted))[
        "breakpoints"
    ]
    assert (found["verified"], found["line"], lost["verified"]) == (True, 24, False)
    stop = await client.move("configurationDone")
    assert await client.values(stop.frame) == {"X": "12"}


async def test_reverse_continue_and_retry(client):
    await client.run("average.m")
    await client.set_breakpoints(17, {"line": 14, "logMessage": "passed over"})
    for expected in ("6.0", "5.0"):
        stop = await client.move("reverseContinue")
        assert (stop.reason, stop.frame.line) == ("breakpoint", 17)
        assert (await client.values(stop.frame))["X"] == expected
    stale = stop.frame
    stop = await client.move("restartFrame", frameId=(await client.stack())[2].id)
    assert (stop.reason, stop.frame.name) == ("restart", "average.average/4 [CALL]")
    assert (await client.values(stop.frame))["N"] == "2"
    with pytest.raises(Refused, match="frame is gone"):
        await client.scopes(stale)
    await client.set_breakpoints()
    assert (await client.move("reverseContinue")).reason == "entry"
    assert client.output() == "3.0\n"


async def test_a_running_program_takes_breakpoints_and_can_be_paused(client):
    await client.launch("long.m", goal="spin(0, _)")
    await client.request("configurationDone")
    assert (await client.request("threads"))["threads"] == [{"id": 1, "name": "long"}]
    with pytest.raises(Refused, match="running"):
        await client.stack()
    assert (await client.move("pause")).reason == "pause"
    await client.request("continue", threadId=1)
    await client.request("setFunctionBreakpoints", breakpoints=[{"name": "spin"}])
    assert (await client.stopped()).reason == "breakpoint"


@pytest.mark.long
async def test_frames_dropped_from_a_long_loop_still_show_their_variables(client):
    stop = await client.run("long.m", 22, goal="count(0, 500000, _)")
    assert (await client.values(stop.frame))["N"] == "500000"
    body = await client.request("stackTrace", threadId=1, startFrame=50_000, levels=2)
    assert (len(body["stackFrames"]), body["totalFrames"]) == (2, 500_001)
    body = await client.request("stackTrace", threadId=1, levels=1001)
    assert len(body["stackFrames"]) == 1001
    (frame,) = await client.stack(startFrame=50_000, levels=1)
    assert (await client.values(frame))["N"] == "450000"
    assert (await client.move("next")).frame.name == "long.count/3 [EXIT]"


async def test_exception_breakpoints(client):
    await client.launch("throwing.m")
    filters = [each["filter"] for each in client.capabilities["exceptionBreakpointFilters"]]
    await client.request("setExceptionBreakpoints", filters=filters)
    stop = await client.move("configurationDone")
    assert (stop.reason, stop.body["text"]) == ("exception", "too_small(1)")
    info = await client.request("exceptionInfo", threadId=1)
    assert (info["exceptionId"], info["breakMode"]) == ("complaint", "always")
    await client.request("setExceptionBreakpoints", filters=["uncaught"])
    stop = await client.move("continue")
    assert (stop.reason, stop.frame.name) == ("exception", "throwing.check/1 [EXCP]")
    info = await client.request("exceptionInfo", threadId=1)
    assert (info["description"], info["breakMode"]) == ("too_small(2)", "unhandled")
    scopes = await client.scopes(stop.frame)
    assert await client.values(scopes["Exception"]) == {"exception": "too_small(2)"}
    assert (await client.move("continue")).frame.name == "throwing.main/2 [EXCP]"
    await client.request("continue", threadId=1)
    assert await client.exit_code() == 1
    assert "Uncaught Mercury exception" in client.output("stderr")
