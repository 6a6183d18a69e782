"""A client that has no optional capability, and one that speaks out of turn."""

import json
import subprocess
import sys

import pytest

URI = "untitled:shapes"
TEXT = ":- module m.\n:- implementation.\n:- type shape ---> square(side :: int).\np(square("
DOCUMENT = {"textDocument": {"uri": URI}}
OPEN = {"textDocument": {"uri": URI, "languageId": "mercury", "version": 1, "text": TEXT}}


class BareClient:
    def __init__(self, server):
        self.server = server

    def tell(self, method, params=None, **fields):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.server.stdin.flush()

    def ask(self, method, params=None):
        self.tell(method, params, id=method)
        while True:
            length = int(self.server.stdout.readline().split()[1])
            while self.server.stdout.readline().strip():
                pass
            message = json.loads(self.server.stdout.read(length))
            assert message.get("method") != "window/showMessage"
            if message.get("id") == method:
                return message

    def exit(self):
        """The server's status, and what it logged."""
        self.tell("exit")
        return self.server.wait(60), self.server.stderr.read()


@pytest.fixture
def client():
    command, pipe = [sys.executable, "-m", "mdd_server"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as server:
        yield BareClient(server)
        server.kill()


def test_messages_out_of_turn_are_refused_without_a_traceback(client):
    client.tell("textDocument/didOpen", OPEN)
    assert client.ask("textDocument/documentSymbol", DOCUMENT)["error"]["code"] == -32002
    assert client.ask("shutdown")["error"]["code"] == -32002
    assert "result" in client.ask("initialize", {"capabilities": {}})
    assert client.ask("initialize", {"capabilities": {}})["error"]["code"] == -32600
    assert client.ask("shutdown")["result"] is None
    assert client.ask("textDocument/documentSymbol", DOCUMENT)["error"]["code"] == -32600
    assert client.exit() == (0, b"")


def test_a_plain_client_gets_plain_answers_and_status_1_without_shutdown(client):
    client.ask("initialize", {"capabilities": {}})
    client.tell("textDocument/didOpen", OPEN)
    symbols = client.ask("textDocument/documentSymbol", DOCUMENT)["result"]
    assert [(s["name"], s.get("containerName"), s["location"]["uri"]) for s in symbols[1:]] == [
        ("shape", None, URI),
        ("square", "shape", URI),
        ("side", "square", URI),
    ]
    cursor = DOCUMENT | {"position": {"line": 3, "character": 9}}
    (signature,) = client.ask("textDocument/signatureHelp", cursor)["result"]["signatures"]
    assert signature["parameters"] == [{"label": "side :: int"}]
    assert client.exit() == (1, b"")
