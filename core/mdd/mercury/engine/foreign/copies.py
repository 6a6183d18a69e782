"""C that only copies inputs to outputs, as a cast between insts does. It needs no compiler.

:- pragma foreign_proc("C", cast(X::in, Y::out(callable)), [promise_pure], "Y = X;").
"""

from __future__ import annotations

import re

from mdd.mercury.engine.foreign.building.signatures import is_state, signature_of
from mdd.mercury.engine.foreign.building.tokens import words_of
from mdd.mercury.semantics.checked import Flow, ProcedureHead
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.program import Program

_COPY = re.compile(r"(\w+) = (\w+)")
_SUCCEEDS = "SUCCESS_INDICATOR = MR_TRUE"


def copied_arguments(program: Program, head: ProcedureHead) -> dict[int, int] | None:
    """For each output, the input that it is a copy of. None if the C does anything else."""
    procedure, signature = head.predicate.c_procedures[head.mode_number], signature_of(head)
    words = [word for word in words_of(procedure.code.value) if word not in ("{", "}")]
    statements = [each.strip() for each in " ".join(words).split(";") if each.strip()]
    if head.determinism is Determinism.SEMIDET and _SUCCEEDS in statements:
        statements.remove(_SUCCEEDS)
    elif head.determinism not in (Determinism.DET, Determinism.CC_MULTI):
        return None
    types = [program.expand(type_) for type_ in signature.arguments]
    inputs = {procedure.variables[n]: n for n, flow in enumerate(head.flows) if flow is Flow.IN}
    outputs = {procedure.variables[n]: n for n, flow in enumerate(head.flows) if flow.is_output}
    sources = {}
    for statement in statements:
        copy = _COPY.fullmatch(statement)
        if not (copy and copy[1] in outputs and copy[2] in inputs):
            return None
        sources[outputs[copy[1]]] = inputs[copy[2]]
    for output, flow in enumerate(head.flows):
        if flow.is_output and output not in sources:
            states = [
                n for n, f in enumerate(head.flows) if f.is_input and types[n] == types[output]
            ]
            if not (states and is_state(types[output])):
                return None
            sources[output] = states[0]
    is_typed_alike = all(types[output] == types[source] for output, source in sources.items())
    return sources if is_typed_alike and not signature.existentials else None
