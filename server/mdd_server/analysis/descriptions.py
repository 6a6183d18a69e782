"""What is shown about a variable or a name: some Mercury, and some plain text."""

from __future__ import annotations

from dataclasses import dataclass

from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.typecheck.spelling import applied, spell_type
from mdd.mercury.semantics.types import Kind
from mdd_server.analysis.entities import Entity, Sort, as_written
from mdd_server.analysis.lookup import Mention, NameMention, VariableMention
from mdd_server.analysis.snapshot import Snapshot

_MOST_LINES = 24
_MOST_ENTITIES = 4


@dataclass(frozen=True, slots=True)
class Description:
    code: str
    remarks: tuple[str, ...] = ()
    comment: str = ""


def describe(snapshot: Snapshot, mention: Mention) -> list[Description]:
    if isinstance(mention, VariableMention):
        return [_describe_variable(mention)] if mention.variables else []
    entities = mention.entities[:_MOST_ENTITIES]
    return [describe_entity(snapshot, entity, mention) for entity in entities]


def _describe_variable(mention: VariableMention) -> Description:
    types = " >> ".join(dict.fromkeys(spell_type(each.type) for each in mention.variables))
    lines = list(dict.fromkeys(str(span.line) for span in mention.binders))
    where = f"Bound on line{'s' * (len(lines) > 1)} {', '.join(lines)}."
    return Description(f"{mention.span.text} : {types}", (where,) if lines else ())


def describe_entity(
    snapshot: Snapshot, entity: Entity, mention: NameMention | None = None
) -> Description:
    declarations, remarks = [*map(as_written, entity.declarations)], [entity.title]
    if entity.key.sort not in (Sort.PREDICATE, Sort.FUNCTION):
        declarations = declarations[:1] or [f":- module {entity.key.module}."]
    if predicate := entity.predicate:
        declarations = _with_inferred(snapshot, predicate, declarations)
        heads = (
            mention.facts.callees_at(mention.span, predicate) if mention and mention.facts else []
        )
        remarks += (_chosen_mode(snapshot, head) for head in heads)
    if mention and mention.type:
        remarks.append(f"Type here: {spell_type(mention.type)}")
    lines = "\n".join(declarations).split("\n")
    lines[_MOST_LINES:] = ["    ..."] if len(lines) > _MOST_LINES else []
    return Description("\n".join(lines), tuple(remarks), entity.comment)


def _with_inferred(snapshot: Snapshot, predicate: Predicate, written: list[str]) -> list[str]:
    program, types, modes = snapshot.program, [], []
    if predicate.signature is None or not written:
        call = _call(predicate, inferred_types(program, predicate))
        types = [f":- {predicate.kind.value} {call}.  % inferred"]
    if not predicate.modes and predicate.kind is Kind.PREDICATE:
        snapshot.infer_modes_for(predicate)
        modes = [
            f":- mode {_mode(snapshot, head)}.  % inferred" for head in program.heads(predicate)
        ]
    return [*types, *written, *modes]


def inferred_types(program: Program, predicate: Predicate) -> list[str]:
    return [spell_type(each) for each in program.type_checker.signature(predicate).arguments]


def _chosen_mode(snapshot: Snapshot, head: ProcedureHead) -> str:
    count = len(head.predicate.modes)
    which = f" {head.mode_number + 1} of {count}" if count > 1 else ""
    return f"Mode{which}: {_mode(snapshot, head)}"


def _mode(snapshot: Snapshot, head: ProcedureHead) -> str:
    return f"{_call(head.predicate, modes_of(snapshot, head))} is {head.determinism.value}"


def modes_of(snapshot: Snapshot, head: ProcedureHead) -> list[str]:
    """Those of the arguments, as they are declared where they are."""
    predicate, modes = head.predicate, [flow.value for flow in head.flows]
    if predicate.modes:
        written = snapshot.written_modes(predicate, predicate.modes[head.mode_number])
        modes[: len(written)] = written
    return modes


def _call(predicate: Predicate, arguments: list[str]) -> str:
    if predicate.kind is Kind.PREDICATE:
        return applied(predicate.symbol.name, arguments)
    return f"{applied(predicate.symbol.name, arguments[:-1])} = {arguments[-1]}"
