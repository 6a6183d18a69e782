"""The server starts no process, outlives no client, and takes no finding with it."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from mdd.base.findings import Finding, read_findings, replace_findings
from mdd.base.source import Span, read_source
from tests.processes import work_for
from tests.running import write_program

SLOW = Path(__file__).parents[1] / "editor" / "programs" / "Slow.java"


def send(server, method, params, **fields):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
    server.stdin.flush()


def read_until(server, text):
    seen = b""
    while text not in seen:
        chunk = server.stdout.read1()
        assert chunk, seen
        seen += chunk


@contextmanager
def started_server(**params):
    command, pipe = [sys.executable, "-m", "mdd_server"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as server:
        try:
            send(server, "initialize", {"capabilities": {}, **params}, id=1)
            read_until(server, b"capabilities")
            yield server
        finally:
            server.kill()


@pytest.mark.parametrize("is_killed", [False, True])
def test_findings_outlast_a_server_that_ends_without_warning(tmp_path, is_killed):
    path = write_program(tmp_path, "main(!IO).\n")
    source = read_source(str(path))
    clause = Span(source, source.text.rindex("main"), len(source.text) - 1)
    replace_findings(source.path, [Finding.at(clause, "buggy-clause", "Wrong.", source.path)])
    findings = read_findings()
    with started_server(rootUri=tmp_path.as_uri()) as server:
        send(server, "initialized", {})
        document = {"uri": path.as_uri(), "languageId": "mercury", "version": 1}
        send(server, "textDocument/didOpen", {"textDocument": document | {"text": source.text}})
        read_until(server, b"buggy-clause")
        assert psutil.Process(server.pid).children() == []
        (server.kill if is_killed else server.stdin.close)()
        server.wait(60)
    assert read_findings() == findings != []


@pytest.mark.parametrize("is_asked", [False, True])
def test_a_server_ends_in_the_middle_of_a_diagnosis(is_asked):
    with started_server() as server:
        uri, text = SLOW.as_uri(), SLOW.read_text()
        document = {"uri": uri, "languageId": "java", "version": 1, "text": text}
        send(server, "textDocument/didOpen", {"textDocument": document})
        arguments = [{"uri": uri, "method": "product"}]
        diagnose = {"command": "mdd.diagnoseJava", "arguments": arguments}
        send(server, "workspace/executeCommand", diagnose, id=2)
        work_for(server, seconds=2)
        if is_asked:
            send(server, "shutdown", None, id=3)
            send(server, "exit", None)
        else:
            server.stdin.close()
        assert server.wait(60) == (0 if is_asked else 1)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
def test_ctrl_c_ends_a_server_whose_input_stays_open():
    with started_server() as server:
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == -signal.SIGINT
