"""Each primitive that native code has a way of its own for gives what its Python gives."""

import math
import random
from ctypes import addressof
from itertools import groupby, product

import pytest

from mdd.base.cpython.threads import run_deep
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.launch import Launch
from mdd.mercury.engine.native import primitives
from mdd.mercury.engine.native.codegen.context import Link
from mdd.mercury.engine.native.codegen.procedures import CProcedure
from mdd.mercury.engine.native.codegen.words import interface_of
from mdd.mercury.engine.primitives.integers import WIDTHS
from mdd.mercury.engine.runtime.arrays import PersistentArray
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.layout import list_items, make_list
from mdd.mercury.semantics.types import INT
from tests.engine.native_running import (
    needs_compiler,
    new_machine,
    quick_and_strict_compiler,  # noqa: F401
)
from tests.running import load, write_program

pytestmark = needs_compiler

MODULES = "int uint int8 uint16 int32 uint64 float math char string integer array version_array"
NUMBERS = [0, 1, -1, 2, -3, 7, 10, 63, 64, 200, 257, 2**30, -(2**30), 2**61 + 5]
SAMPLES = {
    "float": [0.0, -0.0, 0.5, -1.0, 2.5, -2.5, 710.0, 1e18, 1e300, math.inf, -math.inf, math.nan],
    "character": [*"aAzZ09_ \n\0fG\x7fé€", "\udc80", "\U0010ffff"],
    "string": ["", "a", "42", "-7", "007", "1" * 19, "ab€", "\udc80", "aaaaaaaaaa"],
    "integer": [0, 5, -(2**30), 2**64 + 1],
    **{
        name: sorted({width.least, width.greatest, *filter(width.holds, NUMBERS)})
        for name, width in WIDTHS.items()
    },
}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    clauses = f":- import_module {', '.join(MODULES.split())}, list.\nmain(!IO).\n"
    return load(write_program(tmp_path_factory.mktemp("primitives"), clauses))


def primitives_of(machine, module):
    program = machine.program
    for predicate in program.module(module).predicates:
        for head in program.heads(predicate):
            routine = machine.routine(head)
            if routine.inline or routine.primitive:
                yield routine


def old_version():
    array = PersistentArray([5, 6, 7])
    array.updated(1, 8)
    return array


def inputs_for(routine):
    """Each is a function, so that the two sides update arrays of their own."""
    types = routine.machine.types
    choices = [[lambda: types.resolve(INT, {})] for _ in routine.signature.parameters]
    for type_, flow in zip(routine.signature.arguments, routine.head.flows, strict=True):
        name = types.resolve(type_, {}).symbol.name
        if flow.is_input and name.endswith("array"):
            lists = [lambda: [5, 6, 7], list] if name == "array" else []
            choices.append([*lists, lambda: PersistentArray([5, 6, 7]), old_version])
        elif flow.is_input:
            choices.append([lambda value=value: value for value in SAMPLES.get(name, [1000])])
    return product(*choices)


def outcome(routine, function, makers):
    inputs = [make() for make in makers]
    try:
        result = function(*inputs)
    except Thrown as thrown:
        result = "thrown", thrown.value
    except IndexError:
        return "an index that its callers never give"
    if not any(flow.is_output for flow in routine.head.flows):
        result = bool(result)
    return [repr(v[:] if isinstance(v, PersistentArray) else v) for v in (result, *inputs)]


def native_functions(machine, routines):
    compiler = machine.native.tiers.compiler
    links = [Link(routine, Variant.PLAIN) for routine in routines]
    for routine in routines:
        machine.native.procedures[routine] = routine._one_call()
    written = [compiler._write(link) for link in links if link.routine.inline]
    compiler._builder.build([code for code in written if isinstance(code, CProcedure)])
    for link in links:
        if link.routine.inline and (found := compiler.from_cache(link.routine, link.variant)):
            yield link.routine, found
    for link in links:
        interface = interface_of(machine.types, link.routine.head)
        letters, count = interface.letters, len(interface.inputs)
        if primitives.c_function(link.routine.head, letters[:count], letters[count:]):
            bridge = compiler._bridge
            owner = addressof(bridge._procedure(link)), bridge
            yield link.routine, bridge._functions.entrance(owner)


def test_templates_and_c_functions_agree_with_python(program):
    machine = new_machine(program, "0", debugging=False)

    def compare():
        routines = [each for name in MODULES.split() for each in primitives_of(machine, name)]
        names = set()
        for routine, native in native_functions(machine, routines):
            symbol = routine.head.predicate.symbol
            names.add(f"{symbol.module}.{symbol.name}")
            for makers in inputs_for(routine):
                expected = outcome(routine, routine.plain, makers)
                assert outcome(routine, native, makers) == expected, symbol
        return names

    names = run_deep(compare)
    assert {"int.+", "uint.rem", "int8.<<", "float./", "char.is_alnum", "char.to_upper"} <= names
    assert {"array.set", "string.index_next", "math.sqrt", "integer.*"} <= names


@pytest.mark.parametrize("count", [2, 7, 300])
def test_lists_are_sorted_as_python_sorts_them(program, count):
    machine, chance = new_machine(program, "all", debugging=False), random.Random(count)
    integer, real = (machine.types.named("builtin", name) for name in ("int", "float"))
    pair = machine.types.named("builtin", "{}", integer, real)
    numbers = [chance.choice(SAMPLES["int"]) // chance.randint(1, 3) for _ in range(count)]
    pairs = [(number % 3, float(number % 2)) for number in numbers]

    def sort(type_, items):
        found = machine.native.sorted_list(type_, make_list(items))
        return found and [id(item) for item in list_items(found)]

    def check():
        machine.library_routine("func list.reverse/1").plain(integer, ())
        for type_, items in [(integer, numbers), (pair, pairs), (pair, sorted(pairs)[::-1])]:
            assert sort(type_, items) == [id(item) for item in sorted(items)]
        assert sort(real, [math.nan] * count) is None

    run_deep(check)


@pytest.mark.parametrize("seed", range(5))
def test_repeats_are_dropped_and_the_rest_of_the_list_is_shared(program, seed):
    machine, chance = new_machine(program, "all", debugging=False), random.Random(seed)
    integer = machine.types.named("builtin", "int")
    numbers = [chance.choice([1, 1000, 2**40]) for _ in range(chance.randint(1, 20))]
    rest = make_list([6, 7])

    def check():
        machine.library_routine("func list.reverse/1").plain(integer, ())
        found = machine.native.without_adjacent_repeats(integer, make_list(numbers, rest))
        assert list(list_items(found)) == [number for number, _ in groupby(numbers)] + [6, 7]
        while found[1][1]:
            found = found[1]
        assert found is rest

    run_deep(check)


@pytest.mark.parametrize("mode", ["0", "all"])
def test_terms_that_hold_the_same_nan_differ(tmp_path, mode):
    clauses = """
:- import_module float, list, maybe.
main(!IO) :-
    NaN = infinity - infinity,
    io.print_line([same(NaN, NaN), same({1, NaN}, {1, NaN}), same([yes(NaN)], [yes(NaN)]),
        same({1, -0.0}, {1, 0.0})], !IO).
:- func same(T, T) = int.
same(A, B) = ( if A = B then 1 else 0 ).
"""
    machine = new_machine(load(write_program(tmp_path, clauses)), mode, debugging=False)
    Launch(machine).run()
    assert machine.world.console.output == "[0, 0, 0, 1]\n"
