"""The function for one variant of a procedure: its entry, its exits and its loop.

The counting variant of `length([_ | T], N) :- ...` has this frame around its body:

    def length(V):
        while True:
            began = events
            call = calls = calls + 1.0
            try:
                ...
            except unwind as signal:
                if unwound(signal, site, call, began, None): continue
                if type(signal) is skip: return signal.result
                raise

The handler counts the exception event, and starts the call again when the debugger goes back to it.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from mdd.mercury.engine.codegen import calls
from mdd.mercury.engine.codegen.conjunctions import conjuncts
from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.codegen.control import ControlWriter
from mdd.mercury.engine.codegen.endings import Ending, Jump
from mdd.mercury.engine.codegen.list_loops import LIST, ListCall, is_cell, last_calls
from mdd.mercury.engine.python_code import result_of, tuple_of
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import VOID, NamedType


class ProcedureWriter:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._bindings = bindings = context.bindings
        self._procedure = procedure = context.procedure
        self._has_many = procedure.head.determinism.can_redo
        flows = list(zip(procedure.parameters, procedure.head.flows, strict=True))
        self._outputs = tuple(parameter for parameter, flow in flows if flow.is_output)
        self.inputs = [bindings.type_names[variable] for variable in procedure.type_parameters]
        self.inputs += [bindings.parameter(each, flow) for each, flow in flows if flow.is_input]
        self._may_loop = self._can_loop()
        self._held = self._lists_to_hold()
        self._drops_frames = self._may_loop and context.counts

    def _can_loop(self) -> bool:
        context = self._context
        if context.records or (context.counts and self._has_many) or self._procedure.type_results:
            return False
        if context.routine.stands_for(self._procedure.head):
            return False
        return any(
            not (after and context.counts) and self._is_self_call(call)
            for call, after in last_calls(self._procedure.body)
        )

    def _lists_to_hold(self) -> dict[int, str]:
        """For each output that a loop may build, the Python list of its elements so far."""
        if self._has_many or self._context.counts or not self._may_loop:
            return {}
        found = last_calls(self._procedure.body)
        if not any(self._is_self_call(c) and any(map(is_cell, after)) for c, after in found):
            return {}
        return {
            index: self._bindings.temporary("elements")
            for index, output in enumerate(self._outputs)
            if isinstance(output.type, NamedType) and output.type.symbol == LIST
        }

    def _is_self_call(self, goal: checked.Goal) -> bool:
        return (
            isinstance(goal, checked.Call)
            and self._context.machine.routine(goal.callee) is self._context.routine
        )

    def write(self, name: str, held: int | None = None) -> None:
        """With `held`, the function takes a closure in place of that many leading inputs."""
        context = self._context
        parameters, unpacked, source = self.inputs, [], ""
        if context.records:
            parameters = ["recorder", "activation", "inputs"]
            unpacked, source = self.inputs, "inputs"
        elif held is not None:
            parameters = ["closure", *self.inputs[held:]]
            unpacked, source = ["_", *self.inputs[:held]] if held else [], "closure"
        with context.function(name, parameters, self._has_many):
            if unpacked:
                context.code.emit(f"{tuple_of(unpacked)} = {source}")
            for variable in self._bindings.found_types:
                void = self._bindings.type_texts([VOID])[0]
                context.code.emit(f"{self._bindings.type_names[variable]} = {void}")
            if context.counts:
                self._hand_over()
            with self._frame():
                if not context.counts:
                    self._hand_over()
                self._body()

    def _hand_over(self) -> None:
        """A loop without events does this each time round, and so gains while it runs."""
        if not self._context.hands_over:
            return
        code, result = self._context.code, self._bindings.temporary("result")
        call = f"native({', '.join(self.inputs)})"
        with code.block(f"if native and ({result} := {call}) is not NotImplemented"):
            if self._has_many:
                code.emit(f"return (yield from {result})")
            elif not self._held:
                code.emit(f"return {result}")
            else:
                outputs = [self._bindings.temporary("output") for _ in self._outputs]
                code.emit(f"if {result} is None: return None")
                code.emit(f"{', '.join(outputs)} = {result}")
                code.emit(f"return {result_of(self._with_held_elements(outputs))}")

    @contextmanager
    def _frame(self) -> Iterator[None]:
        context, code = self._context, self._context.code
        if self._drops_frames:
            code.emit("loop = None")
        for elements in self._held.values():
            code.emit(f"{elements} = []")
        if self._may_loop or (context.counts and not self._has_many):
            with code.block("while True"), self._handler():
                yield
        else:
            with self._handler():
                yield

    @contextmanager
    def _handler(self) -> Iterator[None]:
        context, code = self._context, self._context.code
        if not context.counts:
            yield
            return
        site = context.refer(context.interface_site(Port.EXCEPTION), "site")
        code.emit("began = events")
        code.emit("call = calls = calls + 1.0")
        context.interface_event(Port.CALL)
        with code.block("try"):
            yield
        with code.block("except unwind as signal"):
            if self._has_many:
                code.emit(f"unwound(signal, {site}, call, None, None)")
            elif self._drops_frames:
                with code.block(f"if again := unwound(signal, {site}, call, began, loop)"):
                    code.emit(
                        f"if again is loop: {tuple_of(self.inputs)}, loop = loop.inputs, None"
                    )
                    code.emit("continue")
            else:
                code.emit(f"if unwound(signal, {site}, call, began, None): continue")
            if not self._has_many:
                code.emit("if type(signal) is skip: return signal.result")
            code.emit("raise")

    def _body(self) -> None:
        control = ControlWriter(self._context)
        ending = Ending(
            self._outputs, self._succeed, tail_call=self._tail_call, list_call=self._list_call
        )
        if self._has_many:
            control.search(conjuncts(self._procedure.body), self._fail, ending)
            self._fail()
            self._context.code.emit("yield")
        else:
            control.once(self._procedure.body, self._fail, ending)

    def _succeed(self, outputs: tuple[Variable, ...], _fail: Jump) -> None:
        context, bindings = self._context, self._bindings
        operands = [bindings.operand(output) for output in outputs]
        bindings.operands.update(zip(self._outputs, operands, strict=True))
        result = self._with_held_elements(bindings.texts(self._outputs))
        result += bindings.type_texts(self._procedure.type_results)
        self._leave(Port.EXIT)
        context.code.emit(f"{'yield' if self._has_many else 'return'} {result_of(result)}")
        if self._has_many:
            context.interface_event(Port.REDO)

    def _with_held_elements(self, outputs: list[str]) -> list[str]:
        code = self._context.code
        for index, elements in self._held.items():
            cells = self._bindings.temporary("cells")
            code.emit(f"{cells} = {outputs[index]}")
            code.emit(f"for element in reversed({elements}): {cells} = (element, {cells})")
            outputs[index] = cells
        return outputs

    def _fail(self) -> None:
        self._leave(Port.FAIL)
        self._context.code.emit("return None")

    def _leave(self, port: Port) -> None:
        self._context.interface_event(port)
        self._context.flush()
        if self._drops_frames:
            self._context.code.emit("if loop: leave(loop)")

    def _tail_call(self, goal: calls.AnyCall) -> bool:
        context = self._context
        if self._may_loop and self._is_self_call(goal):
            if not context.counts:
                self._go_round(goal)
                return True
            self._drop_frame_if_deep(goal)
        return context.is_silent and not self._held and self._return_result_of(goal)

    def _list_call(self, found: ListCall) -> Jump | None:
        held = [(index, each) for index, elements in enumerate(found.elements) for each in elements]
        if not self._is_self_call(found.call) or any(i not in self._held for i, _ in held):
            return None

        def go_round() -> None:
            for index, element in held:
                text = self._bindings.text(element)
                self._context.code.emit(f"{self._held[index]}.append({text})")
            self._go_round(found.call)

        return go_round

    def _return_result_of(self, goal: calls.AnyCall) -> bool:
        context = self._context
        if self._has_many or self._procedure.type_results or calls.inline_of(context, goal):
            return False
        invocation = calls.invoke(context, goal)
        is_alike = invocation.is_standard and invocation.outputs == checked.outputs_of(goal)
        if invocation.determinism.can_redo or invocation.type_results or not is_alike:
            return False
        context.code.emit(f"return {invocation.text}")
        return True

    def _drop_frame_if_deep(self, goal: calls.AnyCall) -> None:
        """Under the debugger a tail call keeps its caller's frame, until the stack is deep."""
        code = self._context.code
        self._context.flush()
        stays = " and not (native and takes_over(native))" if self._context.hands_over else ""
        with code.block(f"if deep and call > floor{stays}"):
            code.emit(f"if not loop: loop = begin_loop(call, began, {tuple_of(self.inputs)})")
            with code.block("if loop.dropped != loop.split"):
                code.emit("loop.dropped += 1")
                self._go_round(goal)
            code.emit("keep_frames()")

    def _go_round(self, goal: calls.AnyCall) -> None:
        pairs = zip(self.inputs, calls.input_texts(self._context, goal), strict=True)
        changed = {name: text for name, text in pairs if name != text}
        if changed:
            self._context.code.emit(f"{', '.join(changed)} = {', '.join(changed.values())}")
        self._context.code.emit("continue")
