"""How a Python function becomes a procedure of the library.

    :- func length(string) = int.
    :- pragma external_func(length/1).

    @primitive("func string.length/1")
    def length(text: str) -> int: ...

The primitives of the library module `a.b` are registered by importing `primitives/a_b_.py`.

The function takes the input arguments in order. It returns its one output, or a tuple of several,
followed by the run-time types of any existential type variables. If the procedure can fail, it
returns None to fail or, having no outputs, a bool. If it can have more solutions, it is a
generator. It throws by raising `Thrown`.

The I/O state is neither passed nor returned. Under the debugger, a primitive that takes it goes
through the I/O table, so that its function runs only the first time that the call is reached. Its
outputs must therefore be immutable, or handles that only other I/O primitives look into.

An argument with a higher-order inst arrives as a Python callable, which takes the closure's inputs
and gives its outputs, the I/O state among them: None for failure, an iterator for many solutions.
A primitive with such an argument is not tabled.

A primitive may also be registered for a predicate that has clauses. It then runs in their place,
for speed, except when the call is recorded for tracking. It must give the same results.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeVar

from mdd.base.records import immutable
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.types import variables_of

Function = TypeVar("Function", bound=Callable[..., Any])


@immutable
class Primitive:
    function: Callable[..., Any]
    wants_machine: bool = False
    wants_types: bool = False
    is_tabled: bool = True


@immutable
class Inline:
    template: str
    wraps: bool = False
    unless: str | None = None


_PRIMITIVES: dict[tuple[str, int | None], Primitive] = {}
_INLINES: dict[tuple[str, int | None], Inline] = {}
_LOADED: set[str] = set()
_MAKE_TEXT = ("++", "append", "from_int", "int_to_string", "chomp", "strip", "lstrip", "rstrip")


def primitive(
    *names: str,
    mode: int | None = None,
    machine: bool = False,
    types: bool = False,
    tabled: bool = True,
) -> Callable[[Function], Function]:
    """Register a function for one mode (from 0) of each named predicate, or for all its modes.

    With `machine` it is first passed the `Machine`; with `types`, then a `RuntimeType` for each
    type parameter of the signature, in order. `tabled=False` is for an I/O primitive that has no
    outside effect and reads no outside state.
    """

    def register(function: Function) -> Function:
        for name in names:
            _PRIMITIVES[name, mode] = Primitive(function, machine, types, tabled)
        return function

    return register


def inline(
    name: str,
    template: str,
    *,
    mode: int | None = None,
    wraps: bool = False,
    unless: str | None = None,
) -> None:
    """Register a Python expression that is written in place of each call.

    In `template`, `{0}`, `{1}`, ... are the inputs and `{t0}`, `{t1}`, ... the run-time types. It
    gives the one output or, with none, the truth of a test; it never throws. With `wraps`, the
    result is brought into the range of its integer type. Where the expression `unless` is true,
    the procedure's primitive or clauses run instead, as for a division by zero.
    """
    _INLINES[name, mode] = Inline(template, wraps, unless)


def find_primitive(head: ProcedureHead) -> Primitive | None:
    name = _load(head)
    return _PRIMITIVES.get((name, head.mode_number)) or _PRIMITIVES.get((name, None))


def find_inline(head: ProcedureHead) -> Inline | None:
    name = _load(head)
    return _INLINES.get((name, head.mode_number)) or _INLINES.get((name, None))


def passes_on_a_value(head: ProcedureHead) -> bool:
    """Whether an output has a type variable in its type, as an array's element has, or is text
    made of its inputs. Such a call is recorded even if it is inlined, so that the value can be
    tracked through it."""
    if head.predicate.symbol.module == "string" and head.predicate.symbol.name in _MAKE_TEXT:
        return True
    signature = head.predicate.signature
    pairs = zip(signature.arguments if signature else (), head.flows, strict=False)
    return any(flow.is_output and any(variables_of(type_)) for type_, flow in pairs)


def load_primitives(module: str) -> None:
    if module not in _LOADED:
        python_module = f"{__package__}.{module.replace('.', '_')}_"
        if find_spec(python_module):
            import_module(python_module)
        _LOADED.add(module)


def _load(head: ProcedureHead) -> str:
    predicate = head.predicate
    if not predicate.in_library or predicate.origin not in (
        CodeOrigin.CLAUSES,
        CodeOrigin.EXTERNAL,
    ):
        return ""
    # Where the user has a module of the same name, the library's own is loaded under a prefix.
    symbol = predicate.symbol._replace(module=predicate.symbol.module.removeprefix("library."))
    load_primitives(symbol.module)
    return f"{predicate.kind.value} {symbol}"
