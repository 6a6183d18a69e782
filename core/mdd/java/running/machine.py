"""A translated program, and the state of the run in hand.

Work is counted in *steps*: iterations, calls, and large amounts of copying. Translated code
counts down the global `fuel`, and comes here for more.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from mdd.base.cpython.frames import is_deeper_than
from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front.linker import Linker
from mdd.java.running import natives
from mdd.java.running.code import Code
from mdd.java.running.contracts import ContractCall
from mdd.java.running.heap import Snapshot, fingerprint
from mdd.java.running.objects import (
    CATCHABLE,
    LARGEST_SIZE,
    Exhausted,
    JavaObject,
    Raised,
    Thrown,
    default_value,
    element_type,
)
from mdd.java.running.repetition import Repetition
from mdd.java.running.writer import Probes
from mdd.java.types import STRING, ArrayType, ClassType, Primitive, Type
from mdd.maxcsp.budget import Budget

DEEPEST_RECURSION = 60_000
"""A JVM with its usual stack manages some 20,000 calls."""
_FRAMES_FOR_A_CONTRACT = 4
_STEPS_FOR_A_CONTRACT = 20
_STEPS_PER_REFUEL = 4096
_ELEMENTS_PER_STEP = 32


class UnmetPrecondition(Exception):
    def __init__(self, method: ir.Method) -> None:
        self.method = method


class Machine:
    """`by_contract` finds a result for a method that has a contract but no body to run."""

    def __init__(
        self,
        linker: Linker,
        by_contract: Callable[[Machine, ir.Method, Sequence[Any]], Any],
        watches_repetition: bool = False,
    ) -> None:
        self.linker = linker
        self._by_contract = by_contract
        self._watches_repetition = watches_repetition
        self.code = Code(linker, self._handler, self._probes)
        self.classes = self.code.classes
        self._globals = self.code.globals
        self.class_object = functools.cache(self._new_class_object)
        self._library_method = functools.cache(self._find_library_method)
        self._statics_class = type(
            "Statics",
            (JavaObject,),
            {"java_type": Primitive.VOID, "resolve": lambda each, name: self._static(each, name)},
        )
        self.exposed: set[ir.Method] = set()
        """Methods without a contract, whose locals a test may ask about."""
        self.deepest = DEEPEST_RECURSION
        self.judges_callees = True
        self.edits_specifications = False
        """Whether a specification that calls the edited method sees the edit."""
        self._globals.update(
            {
                name: getattr(self, name)
                for name in ("refuel", "new_array", "class_object", "caught")
            }
            | {
                name: getattr(self, name)
                for name in (
                    "holds",
                    "as_on_entry",
                    "is_fresh",
                    "is_as_specified",
                    "keep_locals",
                    "fall_off_the_end",
                )
            },
            edit=0,
        )
        self.begin(0, Budget())

    def begin(self, steps: int, budget: Budget) -> None:
        """Start a run, in which no class is yet initialized."""
        self._budget, self._allowed, self._granted = budget, steps, 0
        self.statics = self._statics_class()
        self.reached: set[ir.Site] = set()
        self.calls: list[ContractCall] = []
        self.unfulfilled: list[ir.Method] = []
        self.kept_locals: dict[str, Any] = {}
        self.is_in_specification = self.ran_out_in_specification = False
        self.steps_in_specifications = 0
        self.has_fallen_off = False
        self.mismatch: natives.Mismatch | None = None
        """What the last comparison that failed a test or a contract wanted, and found."""
        self.identities: dict[int, tuple[int, Any]] = {}
        self.repetition = Repetition(self._state_of)
        self._globals.update(
            fuel=0, statics=self.statics, reach=self.reached.add, repetition=self.repetition
        )

    @property
    def steps(self) -> int:
        used: int = self._granted - self._globals["fuel"]
        return used

    def allow(self, steps: int) -> None:
        """Let the run go on for so many more steps, as to show its results."""
        self._allowed = self.steps + steps

    def refuel(self) -> None:
        self._budget.check()
        is_too_deep = is_deeper_than(self.deepest + _FRAMES_FOR_A_CONTRACT * len(self.calls))
        if is_too_deep or self.steps > self._allowed:
            self.ran_out_in_specification = self.is_in_specification
            raise Exhausted(is_too_deep)
        more = min(_STEPS_PER_REFUEL, self._allowed - self.steps) - self._globals["fuel"]
        self._granted += more
        self._globals["fuel"] += more

    def charge(self, elements: int) -> None:
        """Count the work of making or copying so many elements."""
        if elements > LARGEST_SIZE:
            raise Exhausted
        self._globals["fuel"] -= elements // _ELEMENTS_PER_STEP
        if self._globals["fuel"] < 0:
            self.refuel()

    def select(self, edit: int = 0, chooser: object = None) -> None:
        """Say what a probed site is to do."""
        self._globals.update(edit=edit, chooser=chooser)

    def _probes(self, method: ir.Method) -> Probes:
        keeps_locals = bool(self.linker.defined(method).cases) or method in self.exposed
        watches = self._watches_repetition and not method.is_library
        return Probes(reports_repetition=watches, keeps_locals=keeps_locals)

    def _handler(self, method: ir.Method) -> Callable[..., Any] | None:
        if method.is_library:
            return natives.bound(method, self)
        self.linker.defined(method)
        if method.cases or method.mentions_old:
            return lambda *arguments: self._call_with_contract(method, arguments)
        return None

    def _call_with_contract(self, method: ir.Method, arguments: Sequence[Any]) -> Any:
        is_plain = method.body and not (method.result_definition or method.mentions_old)
        if self.is_in_specification and is_plain:
            return self.code.body(method)(*arguments)
        self.charge(_STEPS_FOR_A_CONTRACT * _ELEMENTS_PER_STEP)
        call = ContractCall(self, method, arguments)
        if not call.is_admitted and (method.body is None or not self.is_in_specification):
            if self.is_in_specification:
                raise Raised("IllegalArgumentException")
            raise UnmetPrecondition(method)
        prefers_definition = (
            self.is_in_specification and not method.changes_memory and call.is_admitted
        )
        if method.result_definition and (method.body is None or prefers_definition):
            with call.current():
                return self.evaluate(method.result_definition, call.on_entry)
        if method.body is None and method.has_postcondition:
            return self._by_contract(self, method, arguments)
        if self.judges_callees and not self.is_in_specification:
            return call.run_as_callee(self.code.body(method), self.unfulfilled)
        return call.run(self.code.body(method))

    def _static(self, statics: Any, name: str) -> Any:
        """The first use of a static field initializes its class."""
        field = self.classes.members.get(name)
        if not isinstance(field, ir.Field):
            raise AttributeError(name)
        if field.owner.key not in vars(statics):
            vars(statics)[field.owner.key] = True
            owner = self.linker.members.class_of(field.owner)
            with self._as_code():
                self.call(self.linker.initializer(owner, True))
        if name not in vars(statics):
            vars(statics)[name] = self.classes.unassigned_value(field)
        return vars(statics)[name]

    @contextmanager
    def _as_code(self) -> Iterator[None]:
        outer, self._globals["reach"] = self._globals["reach"], self.reached.add
        try:
            yield
        finally:
            self._globals["reach"] = outer

    def _state_of(self, values: list[Any]) -> list[Any]:
        def is_ignored(name: str) -> bool:
            member = self.classes.members.get(name)
            return (
                member is not None and member.owner.is_library and member.name.startswith("changes")
            )

        state = fingerprint([self.statics, *values], is_ignored)
        self.charge(len(state) * 4)
        return state

    def call(self, method: ir.Method, *arguments: Any) -> Any:
        return self._globals[self.code.function(method)](*arguments)

    def invoke(self, owner: str, name: str, *arguments: Any) -> Any:
        """Call the library's first method of a name that takes so many, the receiver included."""
        method = self._library_method(owner, name, len(arguments))
        if method.has_receiver and not method.is_constructor:
            return getattr(arguments[0], self.classes.attribute(method))(*arguments[1:])
        return self.call(method, *arguments)

    def _find_library_method(self, owner: str, name: str, count: int) -> ir.Method:
        declarations = self.linker.members.class_of(ClassType(owner)).methods
        methods = (self.linker.method(each) for each in declarations if each.name == name)
        return next(each for each in methods if len(each.parameters) == count)

    def construct(self, name: str, *arguments: Any) -> Any:
        return self.invoke(name, name, self.classes.of(ClassType(name))(), *arguments)

    def new_array(self, python_class: Any, *lengths: int) -> Any:
        for length in lengths:
            if length < 0:
                raise Raised("NegativeArraySizeException", str(length))
        self.charge(lengths[0] if len(lengths) == 1 else lengths[0] * _ELEMENTS_PER_STEP)
        element = element_type(python_class)
        if len(lengths) == 1:
            return python_class([default_value(element)] * lengths[0])
        row = self.classes.of(element)
        return python_class([self.new_array(row, *lengths[1:]) for _ in range(lengths[0])])

    def _new_class_object(self, type: Type) -> Any:
        made = self.classes.of(ClassType("Class"))()
        made.described = type
        return made

    def as_declared(self, value: Any, type: Type) -> Any:
        """What Python code gives as a plain list, as a Java array of its type."""
        if value.__class__ is list and isinstance(type, ArrayType):
            self.charge(len(value))
            if type.element == STRING:
                value = map(self.classes.string, value)
            return self.classes.of(type)(value)
        return value

    def caught(self, error: Exception) -> Any:
        """The Java exception that a Python one stands for. Any other is raised again."""
        if isinstance(error, Thrown):
            return error.value
        if isinstance(error, ZeroDivisionError):
            error = Raised("ArithmeticException", "/ by zero")
        elif not isinstance(error, Raised):
            if "NoneType" not in str(error):
                raise error
            error = Raised("NullPointerException")
        message = None if error.message is None else self.classes.string(error.message)
        return self.construct(error.name, message)

    def is_instance(self, value: Any, type: Type) -> bool:
        return bool(self.classes.instance_test(type)[value.__class__])

    def place_of(self, error: BaseException) -> Span | None:
        """The innermost statement of the user's on the way of an exception."""
        files = {file.source for file in self.linker.members.sources.files}
        places = [each for each in self.code.places(error.__traceback__) if each.source in files]
        return places[-1] if places else None

    def fall_off_the_end(self, value: Any) -> Any:
        """Only an edit that would not compile can make a method end without its `return`."""
        self.has_fallen_off = True
        return value

    def keep_locals(self, values: dict[str, Any]) -> None:
        self.kept_locals = values

    def snapshot(self, method: ir.Method, values: Sequence[Any]) -> Snapshot | None:
        looks_back, statics = _uses_of_old(method)
        return self.snapshot_of(statics, values) if looks_back else None

    def snapshot_of(self, statics: Sequence[ir.Field], values: Sequence[Any]) -> Snapshot:
        for field in statics:
            getattr(self.statics, self.classes.attribute(field))
        return Snapshot([self.statics, *values])

    def as_on_entry(self, compute: Callable[[dict[str, Any]], Any]) -> Any:
        call = self.calls[-1]
        if call.snapshot is None:
            return compute(call.on_entry)
        return call.snapshot.evaluate(lambda: compute(call.on_entry))

    def is_fresh(self, value: Any) -> bool:
        snapshot = self.calls[-1].snapshot
        return value is not None and snapshot is not None and not snapshot.has(value)

    def is_as_specified(self, left: float, right: float) -> bool:
        if left != right:
            self.mismatch = natives.Mismatch(right, left)
        return left == right

    def as_specification(self, compute: Callable[..., Any], *arguments: Any) -> Any:
        """What a specification calls is no suspect, and is not edited."""
        if self.is_in_specification:
            return compute(*arguments)
        names, before = self._globals, self.steps
        outer = {name: names.get(name) for name in ("reach", "edit", "chooser")}
        names.update(
            reach=_ignore,
            chooser=_AS_WRITTEN,
            edit=outer["edit"] if self.edits_specifications else 0,
        )
        self.is_in_specification = True
        try:
            return compute(*arguments)
        finally:
            self.is_in_specification = False
            self.steps_in_specifications += self.steps - before
            names.update(outer)

    def evaluate(self, expression: ir.Expression, given: dict[str, Any]) -> Any:
        return self.as_specification(self.code.specification(expression), given)

    def holds(self, compute: Callable[..., Any], *arguments: Any) -> bool:
        """Whether a specification is true. One that throws is false."""
        try:
            return bool(self.as_specification(compute, *arguments))
        except CATCHABLE as error:
            self.caught(error)
            return False

    def satisfies(self, condition: ir.Expression, given: dict[str, Any]) -> bool:
        return self.holds(self.code.specification(condition), given)


class _AsWritten:
    """A chooser that neither watches nor changes."""

    is_computed = True

    def enter(self, choice: ir.Choice) -> _AsWritten:
        return self

    def leave(self, visit: object, value: Any) -> Any:
        return value


_AS_WRITTEN = _AsWritten()


def _ignore(site: ir.Site) -> None:
    pass


@functools.lru_cache(256)
def _uses_of_old(method: ir.Method) -> tuple[bool, list[ir.Field]]:
    """Whether the method's JML looks back at the heap, and the static fields that it sees there."""
    roots: list[ir.Node] = [
        *method.cases,
        *([method.body] if method.body and method.mentions_old else []),
    ]
    olds = [each for each in ir.descendants(*roots) if isinstance(each, ir.Old | ir.Fresh)]
    has_fresh = any(isinstance(each, ir.Fresh) for each in olds)
    seen = ir.descendants(*olds, *([method.body] if method.body and has_fresh else []))
    fields = [each.field for each in seen if isinstance(each, ir.FieldAccess)]
    looks_back = has_fresh or any(not isinstance(each.operand, ir.Local) for each in olds)
    return looks_back, [each for each in fields if each.is_static]
