"""Generated methods give the same results on a JVM, in a run, and in z3's solution of the model."""

import shutil
import subprocess

import pytest

from mdd.base.source import Source
from mdd.java import program as ir
from mdd.java import terms
from mdd.java.front.declarations import Declarations
from mdd.java.front.linker import Linker
from mdd.java.running.executor import Executor, unknown
from mdd.java.running.limits import Limits
from mdd.java.solving import Solver
from mdd.java.subject import Subject
from mdd.java.testing.inputs import ArrayValue, Layout
from mdd.java.testing.shapes import Scope, UnknownInputs
from mdd.java.testing.trial import TestCase as Case
from mdd.java.testing.trial import Trial
from mdd.maxcsp.budget import Budget
from tests.java.generated_java import HELPER, Generator

SEEDS = range(60)
CALLS = 4


def has_jdk():
    """macOS has a `javac` that only offers to install one."""
    found = shutil.which("javac") and shutil.which("java")
    return (
        bool(found) and subprocess.run(["javac", "-version"], capture_output=True).returncode == 0
    )


pytestmark = pytest.mark.skipif(not has_jdk(), reason="needs a JDK, 14 or later, to compare with")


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


def execute(layout, inputs, unrolling):
    executor = Executor(Limits(100_000, unrolling), Budget())
    Trial(layout, executor, Case(inputs)).run()
    return executor


def answer(executor, holds, result):
    for fault in executor.faults:
        if holds(fault.condition):
            return fault.message.split()[1].rstrip(":")
    return str(result)


def solved_answer(executor, pinned):
    """What z3 itself computes: each output is read from a variable that is constrained to it."""
    result = unknown(ir.Primitive.LONG)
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
    declarations = Declarations(Source("Generated.java", f"class G {{ {method} {HELPER} }}"))
    layout = Layout(Subject(Linker(declarations), declarations.methods[0]))
    unknowns = UnknownInputs(layout, Scope(capacity=3, magnitude=None, unrolling=40))
    model = execute(layout, unknowns.inputs, unrolling=40)
    for arguments, expected in zip(calls, jvm_answers[seed], strict=True):
        inputs = dict(zip("abcdepv", arguments, strict=True))
        inputs["v"] = ArrayValue(tuple(inputs["v"]), 3)
        run = execute(layout, inputs, unrolling=0)
        assert answer(run, bool, run.state.locals.get(ir.RESULT)) == expected
        assert solved_answer(model, unknowns.likeness(inputs)) == expected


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
    declarations = Declarations(Source("Texts.java", f"class Texts {{ {text} }}"))
    linker = Linker(declarations)
    methods = declarations.methods[-len(calls) :]
    for call, method, expected in zip(calls, methods, ran.stdout.split(), strict=True):
        run = execute(Layout(Subject(linker, method)), {}, unrolling=0)
        assert answer(run, bool, run.state.locals.get(ir.RESULT)) == expected, call
