"""One call of a procedure in C, in the calling convention of routines."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from mdd.base.halt import Exited, Halt
from mdd.base.records import immutable
from mdd.mercury.engine.foreign.building.build import Build
from mdd.mercury.engine.foreign.building.footprints import Footprint, Reach
from mdd.mercury.engine.foreign.building.module_code import EntryKey, NamedMutable
from mdd.mercury.engine.foreign.building.signatures import signature_of
from mdd.mercury.engine.foreign.running import library as c
from mdd.mercury.engine.foreign.running.surroundings import Surroundings, Writer
from mdd.mercury.engine.foreign.running.words import Conversion, Translator, signed
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.insts import DI

Inputs = tuple[Value, ...]
MercuryCaller = Callable[[Routine, Inputs], Value]

_CRASHES = {
    "SIGSEGV": "it used a bad pointer, or overflowed the stack",
    "SIGBUS": "it used a bad pointer",
    "SIGFPE": "it divided by zero",
    "SIGABRT": "it aborted",
}


class LoadedProgram:
    """A program's C, with variables of its own. Raises `OSError` if it cannot be loaded."""

    def __init__(
        self,
        machine: Machine,
        build: Build,
        numbers_of: Callable[[RuntimeType], Mapping[int, int]],
    ) -> None:
        assert build.path is not None
        self.machine = machine
        self.build = build
        self.library = c.Library(build.path)
        self.surroundings = Surroundings(machine, self.library)
        self.lasting = Translator(self.library, numbers_of)
        self.passing = Translator(self.library, numbers_of)
        """For a call that can keep nothing. It is cleared after each."""
        self._entries: dict[EntryKey, Any] = {}

    def entry(self, key: EntryKey) -> Any:
        if key not in self._entries:
            (name,) = self.build.entries[key].defines
            self._entries[key] = self.library.entry(name)
        return self._entries[key]

    def numbers(self, key: EntryKey, count: int) -> list[int]:
        """The values of a foreign enumeration."""
        words = self.library.words(count)
        self.library.run(self.entry(key), words)
        return list(map(signed, words))


@immutable
class _Passed:
    slot: int
    conversion: Conversion


class Arguments:
    """Which word holds each input and output of a procedure. See `building/signatures.py`."""

    def __init__(self, machine: Machine, head: ProcedureHead, translator: Translator) -> None:
        self._resolve = machine.types.resolve
        self._head = head
        self._translator = translator
        self._signature = signature = signature_of(head)
        self._type_count = len(signature.parameters)
        self._first_type = len(head.flows)
        self._first_existential = self._first_type + self._type_count
        self.success = self._first_existential + len(signature.existentials)
        self._of_types = translator.conversion(None)
        self._inputs: dict[Inputs, list[_Passed]] = {}
        self._outputs: dict[Inputs, list[_Passed]] = {}

    def put_inputs(self, words: c.Words, inputs: Inputs) -> None:
        for passed, value in zip(self._inputs_for(inputs[: self._type_count]), inputs, strict=True):
            words[passed.slot] = passed.conversion.to_word(value)

    def take_inputs(self, words: c.Words) -> Inputs:
        types = self._types_in(words, self._first_type, self._first_existential)
        return tuple(p.conversion.from_word(words[p.slot]) for p in self._inputs_for(types))

    def take_result(self, words: c.Words, inputs: Inputs) -> Value:
        if self._head.determinism.can_fail and not words[self.success]:
            return None
        types = inputs[: self._type_count]
        if self._first_existential < self.success:
            types += self._types_in(words, self._first_existential, self.success)
        outputs = [p.conversion.from_word(words[p.slot]) for p in self._outputs_for(types)]
        return outputs[0] if len(outputs) == 1 else tuple(outputs) or True

    def put_result(self, words: c.Words, inputs: Inputs, result: Value) -> None:
        words[self.success] = result is not None
        hidden = len(self._signature.existentials)
        count = hidden + sum(flow.is_output for flow in self._head.flows)
        if result is not None and count:
            outputs = (result,) if count == 1 else result
            types = (*inputs[: self._type_count], *outputs[count - hidden :])
            for passed, value in zip(self._outputs_for(types), outputs, strict=True):
                words[passed.slot] = passed.conversion.to_word(value)

    def _types_in(self, words: c.Words, start: int, end: int) -> Inputs:
        types = tuple(self._of_types.from_word(words[slot]) for slot in range(start, end))
        if not all(isinstance(each, RuntimeType) for each in types):
            raise c.BadValue("no type for a `TypeInfo_for_` variable")
        return types

    def _inputs_for(self, types: Inputs) -> list[_Passed]:
        if types not in self._inputs:
            slots = range(self._first_type, self._first_existential)
            arguments = self._arguments(types, are_inputs=True)
            self._inputs[types] = [*(_Passed(slot, self._of_types) for slot in slots), *arguments]
        return self._inputs[types]

    def _outputs_for(self, types: Inputs) -> list[_Passed]:
        if types not in self._outputs:
            slots = range(self._first_existential, self.success)
            arguments = self._arguments(types, are_inputs=False)
            self._outputs[types] = [*arguments, *(_Passed(slot, self._of_types) for slot in slots)]
        return self._outputs[types]

    def _arguments(self, types: Inputs, are_inputs: bool) -> Iterator[_Passed]:
        signature, head = self._signature, self._head
        bindings = dict(zip((*signature.parameters, *signature.existentials), types, strict=False))
        modes = head.predicate.modes[head.mode_number].modes
        for slot, flow in enumerate(head.flows):
            if flow.is_input if are_inputs else flow.is_output:
                type_ = self._resolve(signature.arguments[slot], bindings)
                yield _Passed(slot, self._translator.conversion(type_, modes[slot] == DI))


class Procedure:
    """With `keeps_nothing`, all that a call is given or allocates is freed after it."""

    def __init__(self, program: LoadedProgram, head: ProcedureHead, keeps_nothing: bool) -> None:
        self.program = program
        self.head = head
        self.footprint: Footprint = program.build.footprint(head)
        self.needs_preparing = (
            self.footprint.reach > Reach.PROGRAM or not program.library.lends_streams
        )
        self.translator = program.passing if keeps_nothing else program.lasting
        self.mutables = [
            key
            for key in program.build.entries
            if isinstance(key, NamedMutable) and key.c_name in self.footprint.names
        ]
        self._keeps_nothing = keeps_nothing
        self._arguments = Arguments(program.machine, head, self.translator)
        self._entry = program.entry(head)

    @cached_property
    def exports(self) -> dict[str, Arguments]:
        machine, exports = self.program.machine, self.program.build.exports
        return {name: Arguments(machine, head, self.translator) for name, head in exports.items()}

    def call(self, inputs: Inputs, call_mercury: MercuryCaller, writer: Writer) -> Value:
        """Raises `Halt` if C crashes or ends the program."""
        library, host = self.program.library, _Host(self, call_mercury, writer)
        words = library.words(self._arguments.success + 1)
        if self._keeps_nothing:
            library.mark()
        try:
            self._arguments.put_inputs(words, inputs)
            host.run(self._entry, words)
            if not self.head.determinism.can_succeed and not self.head.determinism.can_fail:
                raise self._halt("is declared `erroneous`, but its C returned")
            return self._arguments.take_result(words, inputs)
        except c.Crash as crash:
            if str(crash) == "SIGURG":
                raise self._halt("was given up, since its C did not end in time") from None
            cause = _CRASHES.get(str(crash), "it was stopped by the system")
            raise self._halt(f"crashed in its C: {cause} ({crash})") from None
        except c.FatalError as error:
            raise self._halt(f"reported a fatal error in its C: {error}") from None
        except c.BadValue as error:
            raise self._halt(f"has C that gave {error}") from None
        except c.Exit as ending:
            raise Exited(ending.status) from None
        finally:
            if self._keeps_nothing:
                library.release()
                self.translator.clear()

    def _halt(self, what: str) -> Halt:
        predicate = self.head.predicate
        span = predicate.c_procedures[self.head.mode_number].head_span
        return Halt(f"`{predicate.symbol}` {what}", span)


class _Host:
    """Serves one call."""

    __slots__ = ("_call_mercury", "_has_written", "_mutable_words", "_procedure", "_writer")

    def __init__(self, procedure: Procedure, call_mercury: MercuryCaller, writer: Writer) -> None:
        self._procedure = procedure
        self._call_mercury = call_mercury
        self._writer = writer
        self._has_written = False
        self._mutable_words: dict[NamedMutable, int] = {}

    def run(self, entry: Any, words: c.Words) -> None:
        self._lend_mutables()
        self._enter()
        try:
            self._procedure.program.library.run(entry, words, self)
        finally:
            self._leave()
        self._take_back_mutables()

    def _enter(self) -> None:
        if self._procedure.needs_preparing:
            self._procedure.program.surroundings.enter(self._procedure.footprint)

    def _leave(self) -> None:
        procedure = self._procedure
        if procedure.needs_preparing:
            procedure.program.surroundings.leave(procedure.footprint, self._writer)
        if self._has_written or procedure.needs_preparing:
            procedure.program.surroundings.finish_writing(self._writer)

    @contextmanager
    def _with_console(self) -> Iterator[Surroundings]:
        surroundings, footprint = self._procedure.program.surroundings, self._procedure.footprint
        surroundings.restore(footprint, self._writer)
        try:
            yield surroundings
        finally:
            surroundings.divert(footprint)

    def write(self, descriptor: int, data: bytes) -> None:
        self._has_written = True
        with self._with_console() as surroundings:
            surroundings.write(descriptor, data, self._writer)

    def read(self, most: int) -> bytes:
        with self._with_console() as surroundings:
            return surroundings.read(most)

    def unread(self, data: bytes) -> None:
        self._procedure.program.surroundings.unread(data)

    def list_part(self, handle: int, is_tail: bool) -> int:
        return self._procedure.translator.list_part(handle, is_tail)

    def call_mercury(self, name: str, words: c.Words) -> None:
        program, arguments = self._procedure.program, self._procedure.exports[name]
        self._leave()
        try:
            self._take_back_mutables()
            inputs = arguments.take_inputs(words)
            routine = program.machine.routine(program.build.exports[name])
            arguments.put_result(words, inputs, self._call_mercury(routine, inputs))
            self._lend_mutables()
        finally:
            self._enter()

    def _lend_mutables(self) -> None:
        """Mercury holds the value of a mutable. C's variable has it only while C runs."""
        for mutable in self._procedure.mutables:
            value = self._call_mercury(self._procedure.program.machine.routine(mutable.getter), ())
            word = self._conversion(mutable).to_word(value)
            self._mutable_words[mutable] = self._exchange(mutable, word)

    def _take_back_mutables(self) -> None:
        for mutable, lent in self._mutable_words.items():
            if mutable.setter and (word := self._exchange(mutable, None)) != lent:
                setter = self._procedure.program.machine.routine(mutable.setter)
                self._call_mercury(setter, (self._conversion(mutable).from_word(word),))

    def _exchange(self, mutable: NamedMutable, word: int | None) -> int:
        program = self._procedure.program
        words = program.library.words(2)
        words[0], words[1] = word or 0, word is not None
        program.library.run(program.entry(mutable), words)
        return int(words[0])

    def _conversion(self, mutable: NamedMutable) -> Conversion:
        types = self._procedure.program.machine.types
        type_ = types.resolve(signature_of(mutable.getter).arguments[0], {})
        return self._procedure.translator.conversion(type_)
