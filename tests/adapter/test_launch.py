"""Starting, restarting and ending a program, and its streams."""

import asyncio
import os
import shutil
import sys

import pytest

from tests.adapter.client import PATIENCE, PROGRAMS, Refused
from tests.running import write_program

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it uses a POSIX shell")


@pytest.mark.parametrize("no_debug", [False, True])
async def test_arguments_environment_input_file_and_exit_status(client, tmp_path, no_debug):
    (tmp_path / "input.txt").write_bytes(b"one\ntwo")
    options = {"args": ["a b", "é"], "env": {"GREETING": "hi"}, "stdin": "input.txt"}
    await client.launch("echo.m", cwd=str(tmp_path), noDebug=no_debug, stopOnExit=False, **options)
    (placed,) = await client.set_breakpoints({"line": 8, "condition": "fail"})
    assert placed["verified"] is not no_debug
    await client.request("configurationDone")
    assert await client.exit_code() == 3
    assert client.output() == '{["a b", "é"], yes("hi")}\n> one\n> two'
    assert client.output("stderr") == "bye\n"
    assert client.output("console").splitlines() == [
        "Standard input is read from input.txt.",
        "The program ends with exit status 3.",
    ]


async def test_the_exit_status_is_said_once_and_at_the_last_event(client):
    await client.run("echo.m", stdin="echo.m")
    assert "exit status 3" in client.output("console")
    await client.request("continue", threadId=1)
    assert await client.exit_code() == 3
    assert client.output("console").count("exit status") == 1


@pytest.mark.parametrize("no_debug", [False, True])
async def test_input_from_the_console(client, tmp_path, no_debug):
    await client.launch("echo.m", noDebug=no_debug, stopOnExit=False)
    await client.request("configurationDone")
    assert await client.event("ddInput") == {"waiting": True}
    assert client.output() == "{[], no}\n" and ":eof" in client.output("console")
    assert await client.evaluate("yes") == "(given as input)"
    assert await client.event("ddInput") == {"waiting": False}
    (tmp_path / "more.txt").write_bytes(b"ed\n")
    await client.request("ddInput", text="join", file=str(tmp_path / "more.txt"))
    await client.evaluate(":eof")
    assert await client.exit_code() == 3
    assert client.output().endswith("> yes\n> joined\n")


async def test_a_search_can_wait_for_input_and_reads_it_once(client):
    await client.run("echo.m", stopOnEntry=True)
    await client.evaluate(":input early")
    searching = client.send("dd", {})
    await client.event("ddInput")
    await client.request("ddInput", text="late", eof=True)
    assert (await client.response(searching))["state"] == "question"
    await client.answer("no")
    assert client.output() == "{[], no}\n> early\n> late"


async def test_a_goal_prints_its_solutions(client):
    assert (await client.run("steps.m", goal="pick(P)")).reason == "exit"
    await client.request("continue", threadId=1)
    assert (await client.exit_code(), client.output()) == (0, "P = 1.\nP = 2.\n")


async def test_a_failed_launch_says_why_and_can_be_followed_by_another(client, tmp_path):
    broken = write_program(tmp_path, "main(!IO) :-\n    io.print(nothing(1), !IO).\n")
    for program, arguments, complaint in [
        (broken, {}, r"sample\.m:7:14: error"),
        ("absent.m", {}, "no such file"),
        ("long.m", {}, 'give the launch a "goal"'),
        ("steps.m", {"goal": "treble(1)"}, "treble"),
        ("steps.m", {"stdin": "absent.txt"}, "cannot be read"),
        ("steps.m", {"args": "a b"}, "must be an array"),
    ]:
        with pytest.raises(Refused, match=complaint):
            await client.launch(program, **arguments)
    error = next(event["body"] for event in client.events if event["event"] == "output")
    assert (error["source"]["path"], error["line"], error["column"]) == (str(broken), 7, 14)
    assert (await client.run("steps.m")).reason == "exit"
    with pytest.raises(Refused, match="already"):
        await client.launch("steps.m")


async def test_zero_based_client_with_spaces_and_accents(client, tmp_path):
    program = tmp_path / "mes données" / "étapes 1.m"
    program.parent.mkdir()
    shutil.copy(PROGRAMS / "steps.m", program)
    await client.initialize(linesStartAt1=False, columnsStartAt1=False)
    await client.launch(program)
    assert (await client.set_breakpoints(31))[0]["line"] == 31
    await client.move("configurationDone")
    frame = (await client.move("next")).frame
    assert (frame.line, frame.fields["column"], frame.text) == (32, 49, "double(N)")
    assert frame.fields["source"]["path"] == str(program)
    assert (await client.request("completions", text="Lab x", column=3))["targets"]
    await client.request("dd")
    bug = (await client.answer("no"))["bug"]
    assert (bug["line"], bug["column"], bug["endLine"]) == (23, 0, 24)


async def test_search_paths_sources_and_uris(client, tmp_path):
    (tmp_path / "my lib").mkdir()
    library = shutil.copy(PROGRAMS / "long.m", tmp_path / "my lib" / "long.m")
    program = write_program(tmp_path, ":- import_module long.\nmain(!IO) :- count(0, 2, _).\n")
    await client.initialize(pathFormat="uri")
    await client.request("launch", program=program.as_uri(), searchPaths=["my lib"])
    sources = (await client.request("loadedSources"))["sources"]
    assert {each["path"] for each in sources} == {program.as_uri(), library.as_uri()}
    wanted = {"source": {"path": library.as_uri()}, "breakpoints": [{"line": 22}]}
    assert (await client.request("setBreakpoints", **wanted))["breakpoints"][0]["verified"]


async def test_modules_are_found_in_the_workspace_folders(client, tmp_path):
    for folder in ("one", "two", "two/src"):
        (tmp_path / folder).mkdir()
    library = shutil.copy(PROGRAMS / "long.m", tmp_path / "two/src/long.m")
    text = ":- import_module long.\nmain(!IO) :- count(0, 2, _).\n"
    program = write_program(tmp_path / "one", text)
    await client.initialize()
    folders = [str(tmp_path / "one"), str(tmp_path / "two")]
    await client.request("launch", program=str(program), workspaceFolders=folders)
    sources = (await client.request("loadedSources"))["sources"]
    assert {each["path"] for each in sources} == {str(program), str(library)}


async def test_a_client_may_configure_before_it_launches(client):
    await client.initialize()
    await client.event("initialized")
    client.program = PROGRAMS / "steps.m"
    (early,) = await client.set_breakpoints(9)
    assert not early["verified"]
    await client.request("configurationDone")
    await client.request("launch", program=str(client.program))
    changed = (await client.event("breakpoint"))["breakpoint"]
    assert changed == {"id": early["id"], "verified": True, "line": 10}
    assert (await client.stopped()).frame.line == 10


async def test_restart_reads_the_edited_source_and_keeps_breakpoints(client, tmp_path):
    program = shutil.copy(PROGRAMS / "average.m", tmp_path / "average.m")
    first = await client.run(program, 11)
    program.write_text(program.read_text().replace("float(N + 1)", "float(N)"))
    second = await client.move("restart")
    assert second.body["hitBreakpointIds"] == first.body["hitBreakpointIds"]
    assert (await client.values(second.frame))["Average"] == "3.5"
    program.write_text("oops")
    with pytest.raises(Refused, match="error"):
        await client.request("restart")
    await client.event("terminated")


async def test_terminate_ends_a_busy_program(client):
    await client.run("long.m", goal="forever(0)", stopOnEntry=True)
    searching = client.send("dd", {})
    await client.request("terminate")
    await client.event("terminated")
    with pytest.raises(Refused, match="terminated"):
        await client.response(searching)
    await client.request("disconnect")
    assert await asyncio.wait_for(client.process.wait(), PATIENCE) == 0


async def test_a_stack_past_its_limit_stops_the_program(client, tmp_path):
    clauses = """:- import_module int.
        main(!IO) :- io.print(deeper(0), !IO).
        :- func deeper(int) = int.
        deeper(N) = ( if N < 0 then 0 else deeper(N + 1) + 1 ).
    """
    stop = await client.run(write_program(tmp_path, clauses), maxDepth=1000)
    assert (stop.reason, stop.body["description"]) == (
        "pause",
        "Paused: the stack has passed its limit",
    )


async def test_a_program_past_its_memory_limit_is_ended(client, tmp_path):
    clauses = """:- import_module int, list.
        main(!IO) :- io.print(length(1 .. 100000000), !IO).
    """
    await client.launch(write_program(tmp_path, clauses), maxMemory=100)
    await client.request("configurationDone")
    assert await client.exit_code() == 1
    assert "maxMemory" in client.output("stderr")


def _shell_program(folder, command):
    clauses = f""":- import_module io.call_system.
        main(!IO) :- io.call_system.call_system("{command}", _, !IO).
    """
    return write_program(folder, clauses)


@posix_only
async def test_the_adapter_survives_the_death_of_the_program(client, tmp_path):
    await client.launch(_shell_program(tmp_path, "kill -9 $PPID"))
    await client.request("configurationDone")
    assert await client.exit_code() == -9
    assert "has died" in client.output("stderr")
    with pytest.raises(Refused, match="No program is running"):
        await client.stack()
    await client.request("restart", arguments={"program": str(PROGRAMS / "average.m")})
    assert (await client.event("stopped"))["reason"] == "exit"


@posix_only
@pytest.mark.parametrize("is_killed", [False, True])
async def test_no_process_outlives_the_client(client, tmp_path, is_killed):
    """The command that the program runs holds a pipe open, which closes when it is gone."""
    os.mkfifo(pipe := tmp_path / "pipe")
    await client.launch(_shell_program(tmp_path, "sleep 600 > pipe"))
    await client.request("configurationDone")
    with await asyncio.to_thread(pipe.open) as held:
        if is_killed:
            client.process.kill()
        await client.close()
        assert await asyncio.wait_for(asyncio.to_thread(held.read), PATIENCE) == ""
