"""Java gives the same results on a JVM, in a run and, where it has one, in the solver's model."""

import functools
import json
import math
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from mdd.base.source import Source
from mdd.java import program as ir
from mdd.java import terms
from mdd.java.front.linker import Linker
from mdd.java.front.source_tree import SourceTree
from mdd.java.running.objects import CATCHABLE
from mdd.java.solving import Solver
from mdd.java.subject import Subject
from mdd.java.symbolic.executor import Executor, unknown
from mdd.java.symbolic.limits import Limits
from mdd.java.testing.bench import Bench
from mdd.java.testing.building import Builder
from mdd.java.testing.data import ArrayValue
from mdd.java.testing.inputs import Layout
from mdd.java.testing.inputs import TestCase as Case
from mdd.java.testing.trial import Trial
from mdd.java.testing.unknowns import Scope, UnknownInputs
from mdd.java.types import Primitive
from mdd.maxcsp.budget import Budget
from tests.java.generated_java import HELPER, Generator

SEEDS = range(60)
CALLS = 4
PROGRAMS = Path(__file__).parent / "programs"
MAIN = """
public class Main {
    static void show(java.util.concurrent.Callable<Object> method) {
        String text;
        try { text = "" + method.call(); }
        catch (Throwable x) { text = x.getClass().getSimpleName(); }
        System.out.println(java.util.Arrays.toString(text.chars().toArray()));
    }
    public static void main(String[] arguments) {
        java.util.Locale.setDefault(java.util.Locale.ROOT);
        CALLS
    }
}
"""


def has_jdk():
    """macOS has a `javac` that only offers to install one."""
    found = shutil.which("javac") and shutil.which("java")
    return (
        bool(found) and subprocess.run(["javac", "-version"], capture_output=True).returncode == 0
    )


pytestmark = pytest.mark.skipif(not has_jdk(), reason="needs a JDK, 17 or later, to compare with")


def generate(seed):
    generator = Generator(seed)
    return generator.method(f"m{seed}"), [generator.arguments() for _ in range(CALLS)]


def java_call(seed, arguments):
    a, b, c, d, e, p, v = arguments
    array = f"new int[] {{{', '.join(map(str, v))}}}"
    listed = f"{a}, {b}L, (byte) {c}, (short) {d}, (char) {e}, {str(p).lower()}, {array}"
    return (
        f"try {{ System.out.println(m{seed}({listed})); }} "
        "catch (RuntimeException x) { System.out.println(x.getClass().getSimpleName()); }"
    )


@pytest.fixture(scope="module")
def jvm_answers(tmp_path_factory):
    members = [HELPER]
    for seed in SEEDS:
        method, calls = generate(seed)
        body = "\n".join(java_call(seed, arguments) for arguments in calls)
        members += [method, f"static void call{seed}() {{ {body} }}"]
    main = " ".join(f"call{seed}();" for seed in SEEDS)
    members.append(f"public static void main(String[] arguments) {{ {main} }}")
    path = tmp_path_factory.mktemp("jvm") / "Generated.java"
    path.write_text("class Generated {\n" + "\n".join(members) + "\n}")
    ran = subprocess.run(["java", str(path)], capture_output=True, text=True, timeout=300)
    assert ran.returncode == 0, ran.stderr
    lines = ran.stdout.split()
    return {seed: lines[n * CALLS : (n + 1) * CALLS] for n, seed in enumerate(SEEDS)}


def load(name, text):
    sources = SourceTree()
    methods = sources.add(Source(name, text)).methods
    return Bench(Linker(sources), Budget()), methods


def run(bench, layout, inputs):
    machine = bench.machine
    machine.begin(10_000_000, Budget())
    try:
        return str(
            machine.call(layout.subject.method, *Builder(machine, Case(layout, inputs)).arguments())
        )
    except CATCHABLE as error:
        return str(machine.caught(error).java_type)


def execute(layout, inputs, unrolling):
    executor = Executor(Limits(100_000, unrolling), Budget())
    Trial(executor, Case(layout, inputs)).run()
    return executor


def answer(executor, holds, result):
    for fault in executor.faults:
        if holds(fault.condition):
            return str(fault.exception)
    return str(result)


def solved_answer(executor, pinned):
    """What z3 itself computes: each output is read from a variable that is constrained to it."""
    result = unknown(Primitive.LONG)
    flags = {fault.condition: terms.condition_variable() for fault in executor.faults}
    links = [terms.equal(flag, condition) for condition, flag in flags.items()]
    links.append(terms.equal(result, executor.state.locals.get(ir.RESULT, 0)))
    solution = Solver().solve(terms.all_of([*pinned, *links]), Budget())
    return answer(
        executor, lambda fault: solution.value_of(flags[fault]), solution.value_of(result)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_run_and_model_agree_with_the_jvm(seed, jvm_answers):
    method, calls = generate(seed)
    bench, methods = load("Generated.java", f"class G {{ {method} {HELPER} }}")
    layout = Layout(Subject(bench.linker, methods[0]))
    assert layout.model_refusal is None
    unknowns = UnknownInputs(layout, Scope(capacity=3, magnitude=None, unrolling=40))
    model = execute(layout, unknowns.inputs, unrolling=40)
    for arguments, expected in zip(calls, jvm_answers[seed], strict=True):
        inputs = dict(zip("abcdepv", arguments, strict=True))
        inputs["v"] = ArrayValue(tuple(inputs["v"]), 3)
        assert run(bench, layout, inputs) == expected
        assert solved_answer(model, unknowns.likeness(inputs)) == expected


def test_the_model_computes_a_square_root_from_its_argument_alone():
    bench, methods = load(
        "G.java", "class G { static long f(int a) { return (int) Math.sqrt(a); } }"
    )
    layout = Layout(Subject(bench.linker, methods[0]))
    unknowns = UnknownInputs(layout, Scope(capacity=1, magnitude=None, unrolling=1))
    model = execute(layout, unknowns.inputs, unrolling=1)
    for a in (-(2**31), -1, 0, 1, 3, 4, 33, 46_340**2 - 1, 46_340**2, 2**31 - 1):
        assert solved_answer(model, unknowns.likeness({"a": a})) == str(math.isqrt(max(a, 0)))


TEXTS = [
    *[('""', '""'), ('"a"', '"ab"'), ('"abcab"', '"ab"'), ('"ab"', '"AB"'), ('"a1"', '"a"')],
    *[('" Ab1\\t"', '""'), ('"\\101\\u0042\\"€"', '"A"')],
]
TEXT_EXPRESSIONS = [
    *("s.isEmpty()", "s.charAt(1)", "s.substring(2)", "s.substring(1, 3)", "s.trim()"),
    *("s.toLowerCase()", "s.toUpperCase()", "s.replace('a', 'z')", "new String(s.toCharArray())"),
    *("s.equals(t)", "s.equalsIgnoreCase(t)", "s.compareTo(t)", "s.contains(t)", "s.indexOf(t)"),
    *("s.startsWith(t)", "s.endsWith(t)", "s.indexOf('b')", "s.indexOf('a', 1)", "s.concat(t)"),
    *("s.lastIndexOf('b')", "s + s.length() + 'c' + true + -40L + (String) null", "1 + 2 + s"),
    *("Integer.toString(Integer.MIN_VALUE) + 0", "count() + count(1) + count(s.length(), 2)"),
    *(
        f"Character.{name}(s.charAt(t.length()))"
        for name in ("isDigit", "isLetter", "isLetterOrDigit", "isUpperCase", "isLowerCase")
        + ("isWhitespace", "toUpperCase", "toLowerCase", "getNumericValue")
    ),
]


def test_strings_and_characters_agree_with_the_jvm(tmp_path):
    members = [
        "static int count(int... all) { return all.length; }",
        "static int hash(String s) {"
        " int h = 1; for (char c : s.toCharArray()) h = 31 * h + c; return h; }",
    ]
    calls = []
    for number, expression in enumerate(TEXT_EXPRESSIONS):
        members.append(
            f'static int e{number}(String s, String t) {{ return hash("" + ({expression})); }}'
        )
        calls += [f"e{number}({s}, {t})" for s, t in TEXTS]
    members += [f"static int c{number}() {{ return {call}; }}" for number, call in enumerate(calls)]
    text = "\n".join(members)
    printing = "".join(
        f"try {{ System.out.println(c{number}()); }} "
        "catch (RuntimeException x) { System.out.println(x.getClass().getSimpleName()); }"
        for number in range(len(calls))
    )
    path = tmp_path / "Texts.java"
    main = f"public static void main(String[] arguments) {{ {printing} }}"
    path.write_text(f"class Texts {{ {text} {main} }}".replace("€", "\\u20ac"))
    ran = subprocess.run(["java", str(path)], capture_output=True, text=True, timeout=300)
    assert ran.returncode == 0, ran.stderr
    bench, methods = load("Texts.java", f"class Texts {{ {text} }}")
    for call, method, expected in zip(
        calls, methods[-len(calls) :], ran.stdout.split(), strict=True
    ):
        layout = Layout(Subject(bench.linker, method))
        assert run(bench, layout, {}) == expected, call
        assert layout.model_refusal is None, call
        model = execute(layout, {}, unrolling=0)
        assert answer(model, bool, model.state.locals.get(ir.RESULT)) == expected, call


def methods_of_the_programs():
    for path in sorted(PROGRAMS.glob("*.java")):
        for name in re.findall(r"^    static Object (\w+)\(\)", path.read_text("utf-8"), re.M):
            yield path.stem, name


@pytest.fixture(scope="module")
def jvm_results(tmp_path_factory):
    """What each method of `programs` gives as text, or the class of what it throws."""
    folder = tmp_path_factory.mktemp("programs")
    calls = "\n".join(f"show(() -> {owner}.{name}());" for owner, name in methods_of_the_programs())
    (folder / "Main.java").write_text(MAIN.replace("CALLS", calls))
    files = [str(each) for each in (folder / "Main.java", *PROGRAMS.glob("*.java"))]
    for command in (["javac", "-encoding", "UTF-8", "-d", ".", *files], ["java", "Main"]):
        ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
        assert ran.returncode == 0, ran.stderr
    texts = ("".join(map(chr, json.loads(line))) for line in ran.stdout.splitlines())
    return dict(zip(methods_of_the_programs(), texts, strict=True))


@functools.cache
def program(owner):
    path = PROGRAMS / f"{owner}.java"
    return load(str(path), path.read_text("utf-8"))


@pytest.mark.parametrize(("owner", "name"), list(methods_of_the_programs()))
def test_ordinary_java_agrees_with_the_jvm(owner, name, jvm_results):
    bench, methods = program(owner)
    machine, method = bench.machine, next(each for each in methods if each.name == name)
    machine.begin(10_000_000, Budget())
    try:
        result = machine.call(bench.linker.method(method))
        text = str(machine.invoke("Objects", "toString", result))
    except CATCHABLE as error:
        text = str(machine.caught(error).java_type)
    assert text == jvm_results[owner, name]
