"""C for the ways in which a call ends: success, failure, and going round as a loop."""

from __future__ import annotations

from mdd.mercury.engine.codegen.conjunctions import conjuncts
from mdd.mercury.engine.codegen.list_loops import LIST, as_list_call, is_cell, last_calls
from mdd.mercury.engine.native.codegen import calls
from mdd.mercury.engine.native.codegen.context import Context
from mdd.mercury.engine.native.codegen.control import ControlWriter, Outputs
from mdd.mercury.engine.native.codegen.flow import Label, Local, Operand
from mdd.mercury.engine.native.codegen.words import UnsupportedError, WordKind, interface_of
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Call, Flow, Goal
from mdd.mercury.semantics.types import NamedType

OBJECT = WordKind.OBJECT


class BodyWriter:
    """An input that a loop changes is owned by the call, in one of the first places of `owned`.
    A list that a loop builds is filled from the front: `end` points to where its rest will go."""

    def __init__(self, context: Context) -> None:
        self._context, self._flow = context, context.flow
        self._procedure = procedure = context.procedure
        if Flow.FILL in procedure.head.flows:
            raise UnsupportedError("a partly built term")
        self.interface = interface_of(context.machine.types, procedure.head)
        self.has_many = procedure.head.determinism.can_redo
        flows = list(zip(procedure.parameters, procedure.head.flows, strict=True))
        self._outputs = tuple(parameter for parameter, flow in flows if flow.is_output)
        self.inputs = [context.types[variable] for variable in procedure.type_parameters]
        for parameter in (parameter for parameter, flow in flows if flow.is_input):
            local = context.local(parameter, self.interface.inputs[len(self.inputs)])
            local.whole = local
            context.bind(parameter, local)
            self.inputs.append(local)
        loops = [after for call, after in last_calls(procedure.body) if self._may_loop(call, after)]
        self._is_loop = bool(loops)
        self.kept = {
            local: self._flow.own()
            for local in self.inputs[len(procedure.type_parameters) :]
            if loops and local.kind is OBJECT
        }
        self.lists = [
            index
            for index, output in enumerate(self._outputs)
            if isinstance(output.type, NamedType) and output.type.symbol == LIST
            if not self.has_many and any(is_cell(goal) for after in loops for goal in after)
        ]
        self.resumptions: list[str] = []
        self._control = ControlWriter(context, self)
        self._fail = self._flow.label("failed")

    def _may_loop(self, goal: Goal, after: list[Goal]) -> bool:
        context = self._context
        if self._procedure.type_results or context.routine.inline:
            return False
        if context.counts and (after or self.has_many):
            return False
        return isinstance(goal, Call) and calls.callee_of(context, goal) is context.routine

    def write(self) -> None:
        context, flow, body = self._context, self._flow, self._procedure.body
        if context.counts:
            flow.add_place((context.interface_sighting(Port.EXCEPTION),))
        context.interface_event(Port.CALL)
        if self.has_many:
            self._control.search(conjuncts(body), self._fail, self._outputs)
        else:
            self._control.once(body, self._fail, self._outputs)
        if not flow.place(self._fail):
            return
        if self.has_many or self._procedure.head.determinism.can_fail:
            self._leave(Port.FAIL)
            flow.emit(f"status = FAILED; {flow.leave}")
        else:
            flow.emit(f"report_impossible(); {flow.leave}")

    def _leave(self, port: Port) -> None:
        self._context.interface_event(port)
        self._flow.flush()
        if self._context.counts and self._is_loop:
            self._flow.emit(
                f"if (f->frame.dropped && leave_loop(&f->frame) < 0) {self._flow.leave}"
            )

    def succeed(self, outputs: Outputs, fail: Label) -> None:
        context, flow = self._context, self._flow
        operands = [context.operand(output) for output in outputs]
        flow.point.operands.update(zip(self._outputs, operands, strict=True))
        operands += [context.type_operand(type_) for type_ in self._procedure.type_results]
        self._leave(Port.EXIT)
        first, taken = 0 if self.has_many else len(self.inputs), set[int]()
        for index, (operand, kind) in enumerate(zip(operands, self.interface.outputs, strict=True)):
            text = self._value_to_keep(operand, kind, None if self.has_many else taken)
            if index in self.lists:
                flow.emit(f"*end_{index} = {text};")
                flow.emit(f"words[{first + index}].object = list_{index}; list_{index} = NULL;")
            else:
                flow.emit(f"words[{first + index}].{kind.member} = {text};")
        if self.has_many:
            self._wait(fail)
            return
        for place in sorted(taken):
            flow.emit(f"owned[{place}] = NULL;")
        flow.emit(f"status = SUCCEEDED; {flow.leave}")
        flow.point.is_reachable = False

    def _value_to_keep(self, operand: Operand, kind: WordKind, taken: set[int] | None) -> str:
        """An object comes with a reference: with `taken`, the call's own if it has one left."""
        if kind is not OBJECT:
            return self._context.spell(operand, kind)
        owner = operand.owner if isinstance(operand, Local) else None
        if taken is None or owner is None or owner in taken:
            return self._context.reference(operand)
        taken.add(owner)
        return f"owned[{owner}]"

    def _wait(self, fail: Label) -> None:
        flow = self._flow
        flow.emit(f"generator->held = {flow.point.height};")
        flow.emit(f"generator->resume_at = {len(self.resumptions) + 1}; goto wait;")
        self.resumptions.append(flow.label_here("resume").name)
        if not self._context.counts:
            flow.emit(f"if (use_fuel(run) < 0) {flow.leave}")
        self._context.interface_event(Port.REDO)
        flow.jump(fail)

    def tail_call(self, goal: Goal, outputs: Outputs, fail: Label) -> None:
        """Go round if the call allows it, always or else while the stack is deep."""
        if not (self._is_loop and fail is self._fail and self._may_loop(goal, [])):
            return
        assert isinstance(goal, Call)
        if tuple(checked.outputs_of(goal)) != outputs:
            return
        flow = self._flow
        if not self._context.counts:
            self._go_round(goal)
            return
        flow.flush()
        before = flow.point.copy()
        with flow.block("if (run->is_deep)"):
            flow.emit("int drops = drops_frame(run, &f->frame);")
            flow.emit(f"if (drops == RAISED) {flow.leave}")
            with flow.block("if (drops)"):
                self._go_round(goal)
        flow.point = before

    def list_call(self, goals: list[Goal], outputs: Outputs, fail: Label) -> None:
        found = as_list_call(goals, outputs) if self.lists and fail is self._fail else None
        if found is None or not self._may_loop(found.call, []):
            return
        cells = [
            (index, each) for index, elements in enumerate(found.elements) for each in elements
        ]
        if any(index not in self.lists for index, _ in cells):
            return
        context, flow = self._context, self._flow
        self._control.conjunction(found.before, fail, None)
        if not flow.point.is_reachable:
            return
        for index, element in cells:
            text = context.reference(context.operand(element))
            flow.emit(f"end_{index} = add_cell(end_{index}, {text});")
        self._go_round(found.call)

    def _go_round(self, goal: Call) -> None:
        context, flow = self._context, self._flow
        pairs = zip(self.inputs, calls.input_operands(context, goal), strict=True)
        changed = {local: operand for local, operand in pairs if operand is not local}
        # What holds an input also holds its parts.
        renewed = [
            local
            for local, operand in changed.items()
            if local in self.kept and not (isinstance(operand, Local) and operand.whole is local)
        ]
        taken = set[int]()
        with flow.block(""):
            for local, operand in changed.items():
                if local in renewed:
                    text = self._value_to_keep(operand, OBJECT, taken)
                else:
                    text = context.spell(operand, local.kind)
                flow.emit(f"{local.kind.declaration}next_{local.name} = {text};")
            for local in changed:
                flow.emit(f"{local.text} = next_{local.name};")
            for place in reversed(range(len(self.kept), flow.point.height)):
                if place not in taken:
                    flow.emit(f"release(owned[{place}]);")
            for local in renewed:
                flow.emit(f"release(owned[{self.kept[local]}]);")
                flow.emit(f"owned[{self.kept[local]}] = {local.text};")
        context.makes_calls = True
        flow.emit("goto again;")
        flow.point.is_reachable = False
