"""Bad requests, bad frames, and output that looks like the protocol."""

import json
import sys

import pytest

from mdd_adapter.wire import MAX_MESSAGE_BYTES
from tests.adapter.client import Refused
from tests.running import write_program


def frame(body):
    return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


async def test_bad_requests_are_refused_and_the_session_goes_on(client):
    await client.initialize()
    with pytest.raises(Refused, match="No program is running"):
        await client.request("dd")
    await client.launch("average.m")
    with pytest.raises(Refused, match="not stopped"):
        await client.request("next", threadId=1)
    await client.move("configurationDone")
    for command, arguments, complaint in [
        ("levitate", {}, "not a request"),
        ("scopes", [1], "must be an object"),
        ("scopes", {"frameId": "top"}, "whole number"),
        ("scopes", {"frameId": True}, "whole number"),
        ("variables", {"variablesReference": 10**30}, "is gone"),
        ("stackTrace", {"levels": -1}, "out of range"),
        ("setBreakpoints", {"breakpoints": []}, '"source" is missing'),
        ("setBreakpoints", {"source": {"path": "a\0"}}, "null character"),
        ("setFunctionBreakpoints", {"breakpoints": ["main"]}, "must be an object"),
        ("exceptionInfo", {}, "not stopped at an exception"),
        ("ddMarkVariable", {"variablesReference": 99, "name": "X"}, "is gone"),
        ("threads", json.loads("[" * 100 + "]" * 100), "nested"),
        ("evaluate", {"expression": "dd -x", "context": "repl"}, "not recognized"),
        ("ddInput", {"file": "absent.txt"}, "cannot be read"),
        ("evaluate", {"expression": "(" * 100_000}, "."),
    ]:
        with pytest.raises(Refused, match=complaint):
            await client.response(client.send(command, arguments))
    assert (await client.request("dd"))["state"] == "question"


async def test_bad_frames_are_passed_over(client):
    await client.initialize()
    for data in [
        b"hello\r\n\r\n",
        b"Content-Length: many\r\n\r\n{}",
        b"Content-Length: -1\r\n\r\n",
        frame(b"{not json"),
        frame(b"\xff\xfe\xfd"),
        frame(b"[1]"),
        frame(b"[" * 200_000),
        frame(b'{"type": "request", "seq": "one"}'),
    ]:
        client.send_bytes(data)
        assert await client.request("initialize", adapterID="mdd") == client.capabilities


async def test_a_message_over_the_limit_is_refused(client):
    with pytest.raises(Refused, match="over the limit of 16 MB"):
        await client.request("evaluate", expression="x" * MAX_MESSAGE_BYTES)
    await client.initialize()


@pytest.mark.skipif(sys.platform == "win32", reason="it opens /dev/stdout")
async def test_nothing_that_the_program_prints_reaches_the_protocol(client, tmp_path):
    clauses = r""":- import_module string.
        main(!IO) :-
            Text = "Content-Length: 2\r\n\r\n{}",
            io.write_string(Text ++ string.duplicate_char('é', 300000), !IO),
            io.write_byte(255, !IO),
            io.open_append("/dev/stdout", Result, !IO),
            ( if Result = ok(Stream) then
                io.write_string(Stream, Text, !IO),
                io.close_output(Stream, !IO)
            else
                true
            ).
    """
    assert (await client.run(write_program(tmp_path, clauses))).reason == "exit"
    assert client.output() == "Content-Length: 2\r\n\r\n{}" + "é" * 300_000 + "\ufffd"
