"""Whatever the system allows, a runaway program ends with a message and not with a crash."""

import subprocess
import sys

import pytest

from mdd.base.cpython.memory import container_limits
from tests.running import write_program

RUNAWAYS = """:- import_module exception, int, list, solutions.
main(!IO).
:- pred searching(int::in, int::out) is nondet.
searching(N, X) :- ( N < 0, X = N ; searching(N + 1, Y), X = Y + 1 ).
:- pred collecting(int::in, int::out) is multi.
collecting(N, X) :- ( solutions(collecting(N + 1), Xs), X = length(Xs) ; X = 0 ).
:- pred trying(int::in, int::out) is cc_multi.
trying(N, X) :- ( try [] trying(N + 1, Y) then X = Y catch_any _ -> X = 0 ).
:- type box ---> box(int) where equality is same.
:- pred same(box::in, box::in) is semidet.
same(A, B) :- promise_equivalent_solutions [M, N] (A = box(M), B = box(N)), boxed(M) = boxed(N + 1).
:- func boxed(int) = list(box).
boxed(N) = [box(N)].
:- func down(int) = int.
down(N) = ( if N = 0 then 0 else 1 + down(N - 1) ).
"""
WITH_A_SMALL_STACK = """
import sys
from mdd.base.cpython import threads
from mdd_cli.main import main
threads._STACK_MEGABYTES = (8,)
sys.exit(main())
"""


def with_a_small_stack(folder, command, goal):
    path = write_program(folder, RUNAWAYS)
    arguments = [command, str(path), "--goal", goal, "--max-depth", "200000"]
    return subprocess.run(
        [sys.executable, "-c", WITH_A_SMALL_STACK, *arguments],
        input="continue\n",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )


@pytest.mark.parametrize("command", ["run", "debug"])
@pytest.mark.parametrize(
    "goal", ["searching(0, X)", "collecting(0, X)", "trying(0, X)", "boxed(0) = boxed(1)"]
)
def test_a_recursion_that_needs_the_c_stack(command, goal, tmp_path):
    done = with_a_small_stack(tmp_path, command, goal)
    assert done.returncode in (0, 1)
    assert "If the recursion is meant to be so deep" in done.stdout
    assert "Traceback" not in done.stdout


def test_a_small_stack_does_not_limit_other_recursion(tmp_path):
    done = with_a_small_stack(tmp_path, "run", "member(N, [190000]), X = down(N)")
    assert done.stdout == "N = 190000, X = 190000.\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")
def test_the_systems_cap_on_memory_is_named(tmp_path):
    path = write_program(tmp_path, ":- import_module array.\nmain(!IO).\n")
    command = [sys.executable, "-m", "mdd_cli", "run", path, "--goal", "A = init(9000000000, 0)"]
    capped = ["sh", "-c", 'ulimit -v 1024000; exec "$@"', "sh", *command, "--max-memory=5000"]
    done = subprocess.run(capped, capture_output=True, text=True, timeout=300)
    assert done.stderr.endswith("out of memory. The system's limit (ulimit -v) is 1,000 MB\n")


@pytest.mark.parametrize(
    ("membership", "files", "limits"),
    [
        ("0::/", {"memory.max": "500\n"}, [500]),
        ("0::/a/b", {"a/b/memory.max": "max\n", "a/memory.max": "70\n"}, [70]),
        ("5:cpu:/x\n4:memory:/x", {"memory/memory.limit_in_bytes": "90\n"}, [90]),
        ("0::/", {}, []),
    ],
)
def test_the_limits_of_a_container_are_found(membership, files, limits, tmp_path):
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": membership}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert list(container_limits(tmp_path)) == limits
