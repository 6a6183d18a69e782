"""How quickly the debug adapter answers, at a depth of a million and on a list of a million.

Run it from the root of the repository: python -m benchmarks.adapter
Each time is from sending a request to the real adapter until its answer, or its stop, has come.
"""

from __future__ import annotations

import asyncio
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from tests.adapter.client import Client, Json

SIZE = 1_000_000
REPEATS = 15
PAGE = 100

PROGRAM = """\
:- module deep.
:- interface.
:- import_module int, list.
:- pred descend(int::in, list(int)::in, int::out) is det.
:- pred spin(int::in, int::out) is det.
:- implementation.

descend(N, Items, Total) :-
    ( if N = 0 then
        add(Items, 0, Total)
    else
        descend(N - 1, Items, Below),
        Total = Below + 1
    ).

:- pred add(list(int)::in, int::in, int::out) is det.
add([], Sum, Sum).
add([Item | Items], Sum, Total) :-
    add(Items, Sum + Item, Total).

spin(N, Last) :-
    ( if N < 0 then Last = N else spin(N + 1, Last) ).
"""


class UncheckedClient(Client):
    def check(self, message: Json) -> None:
        """Validation would be timed too."""


async def milliseconds(work: Callable[[], Awaitable[object]]) -> float:
    start = time.perf_counter()
    await work()
    return 1000 * (time.perf_counter() - start)


async def move(client: Client, command: str) -> None:
    await client.request(command, threadId=1)
    await client.event("stopped")


async def at_depth(client: Client, program: Path) -> dict[str, list[float]]:
    await client.run(program, 10, goal=f"descend({SIZE}, 1 .. {SIZE}, _)")
    await client.set_breakpoints()
    times: dict[str, list[float]] = {}

    async def timed(name: str, work: Callable[[], Awaitable[object]]) -> None:
        times.setdefault(name, []).append(await milliseconds(work))

    for repeat in range(REPEATS):
        start = (SIZE - 2 * PAGE) * repeat // (REPEATS - 1)
        await timed("step", partial(move, client, "stepIn"))
        stack_page = partial(client.request, "stackTrace", startFrame=start, levels=20)
        await timed("stack page of 20", stack_page)
        scope = (await client.scopes((await client.stack(levels=1))[0]))["Locals"]
        await timed("variables of a frame", partial(client.children, scope))
        held = (await client.children(scope)).values()
        items = next(each for each in held if each.get("indexedVariables", 0) > SIZE // 2)
        await timed(
            f"list page of {PAGE}", partial(client.children, items, start=start, count=PAGE)
        )
    return times


async def pausing(client: Client, program: Path) -> dict[str, list[float]]:
    """The first pause also reads the frames that a long loop keeps."""
    await client.run(program, goal="spin(0, _)", stopOnEntry=True)
    times = []
    for _ in range(REPEATS):
        await client.request("continue", threadId=1)
        await asyncio.sleep(0.3)
        times.append(await milliseconds(partial(move, client, "pause")))
    return {"first pause": times[:1], "pause": times[1:]}


async def main() -> int:
    times: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MDD_STATE_DIR"] = folder
        program = Path(folder) / "deep.m"
        program.write_text(PROGRAM, encoding="utf-8")
        for measure in (at_depth, pausing):
            client = await UncheckedClient.start()
            try:
                times |= await measure(client, program)
            finally:
                await client.close()
    print(f"{'':22}{'median':>9}{'worst':>9}{'target':>9}   (ms)")
    is_met = True
    for name, taken in times.items():
        target, median = 200 if "pause" in name else 50, statistics.median(taken)
        is_met &= median < target
        print(f"{name:22}{median:9.1f}{max(taken):9.1f}{target:9}")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
