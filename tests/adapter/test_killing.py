"""Whichever process is killed, no saved answer is lost and no process is left."""

import asyncio
import sys
from contextlib import suppress

import psutil
import pytest

from tests.adapter.client import PATIENCE, Client
from tests.running import write_program


def descendants(client):
    return psutil.Process(client.process.pid).children(recursive=True)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


async def until(condition):
    async with asyncio.timeout(PATIENCE / 3):
        while not condition():
            await asyncio.sleep(0.05)


@pytest.mark.parametrize("victim", ["adapter", "child"])
async def test_a_search_goes_on_after_a_kill(client, tmp_path, victim):
    answers = str(tmp_path / "answers")
    await client.run("average.m", answers=answers, search="top-down")
    await client.request("dd")
    await client.answer("no")
    unanswered = (await client.answer("no"))["question"]["text"]
    processes = descendants(client)
    (client.process if victim == "adapter" else processes[-1]).kill()
    await until(lambda: not any(map(is_alive, processes)))

    again = await Client.start()
    try:
        await again.run("average.m", answers=answers, search="top-down")
        assert (await again.request("dd"))["question"]["text"] == unanswered
    finally:
        await again.close()


@pytest.mark.skipif(sys.platform == "win32", reason="it runs a POSIX command")
async def test_the_commands_of_a_killed_program_end_with_it(client, tmp_path):
    clauses = """:- import_module io.call_system.
main(!IO) :- call_system("sleep 100", _, !IO).
"""
    await client.launch(write_program(tmp_path, clauses))
    await client.request("configurationDone")
    await until(lambda: len(descendants(client)) > 1)
    child, *commands = descendants(client)
    child.kill()
    assert await client.exit_code() == -9
    await until(lambda: not any(map(is_alive, commands)))
