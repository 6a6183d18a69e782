"""How the arguments of a procedure look from C.

mdd and C exchange an array of words: one for each argument, then one for each type variable, and
last the truth of success. Here is the C that turns those words into variables and back.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto

from mdd.base.records import immutable
from mdd.mercury.semantics.checked import Flow, ProcedureHead
from mdd.mercury.semantics.declarations import Signature, TypeDefinition
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.types import IO_STATE, NamedType, Symbol, Type, TypeVariable

_DECIMAL = re.compile(r"\s*-?(?:0|[1-9]\d{0,17})\s*", re.ASCII)
_STATES = (IO_STATE.symbol, Symbol("store", "store", 1))
_SIZED_INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
_STREAMS = [f"{kind}_{way}_stream" for kind in ("text", "binary") for way in ("input", "output")]
_C_TYPES = {
    Symbol("builtin", "int", 0): "MR_Integer",
    Symbol("builtin", "uint", 0): "MR_Unsigned",
    Symbol("builtin", "float", 0): "MR_Float",
    Symbol("builtin", "character", 0): "MR_Char",
    Symbol("builtin", "string", 0): "MR_String",
    Symbol("io", "system_error", 0): "int",
    **{Symbol("builtin", name, 0): f"{name}_t" for name in _SIZED_INTEGERS},
    **{Symbol("io", name, 0): "MercuryFilePtr" for name in _STREAMS},
}


class Holding(Enum):
    """How a word holds a C value."""

    CAST = auto()
    FLOAT = auto()
    PACKED = auto()


@immutable
class CType:
    name: str = "MR_Word"
    holding: Holding = Holding.CAST
    home: str | None = None
    """The module whose declarations a foreign type needs."""

    def assignment(self, variable: str, word: str) -> str:
        if self.holding is Holding.PACKED:
            return f"mdd_unpack((void *) &{variable}, sizeof {variable}, {word});"
        conversion = "MR_word_to_float" if self.holding is Holding.FLOAT else f"({self.name}) "
        return f"{variable} = {conversion}({word});"

    def word(self, variable: str) -> str:
        if self.holding is Holding.PACKED:
            return f"mdd_pack(&{variable}, sizeof {variable})"
        return (
            f"{'MR_float_to_word' if self.holding is Holding.FLOAT else '(MR_Word) '}({variable})"
        )


@immutable
class Slot:
    """One word of the array."""

    word: str
    c_type: CType
    flow: Flow
    is_state: bool = False
    type_variable: TypeVariable | None = None


def c_type_of(program: Program, type_: Type) -> CType:
    type_ = program.expand(type_)
    if not isinstance(type_, NamedType):
        return CType()
    if name := _C_TYPES.get(type_.symbol):
        return CType(name, Holding.FLOAT if name == "MR_Float" else Holding.CAST)
    definition = program.type_definition(type_.symbol)
    if name := (definition.in_c or definition).c_type:
        return CType(" ".join(name.split()), Holding.PACKED, type_.symbol.module)
    return CType()


def decimal_values(definition: TypeDefinition) -> list[int] | None:
    """Those of a `foreign_enum`, if they can be read without a compiler."""
    texts = [each.value for each in definition.c_values]
    return list(map(int, texts)) if all(map(_DECIMAL.fullmatch, texts)) else None


def is_state(type_: Type) -> bool:
    return isinstance(type_, NamedType) and type_.symbol in _STATES


def signature_of(head: ProcedureHead) -> Signature:
    assert head.predicate.signature is not None
    return head.predicate.signature


def slots_of(program: Program, head: ProcedureHead) -> list[Slot]:
    """All but that of success, which follows them."""
    signature, slots = signature_of(head), list[Slot]()

    def word() -> str:
        return f"mdd_words[{len(slots)}]"

    for type_, flow in zip(signature.arguments, head.flows, strict=True):
        slots.append(Slot(word(), c_type_of(program, type_), flow, is_state(program.expand(type_))))
    for variable in (*signature.parameters, *signature.existentials):
        flow = Flow.IN if variable in signature.parameters else Flow.OUT
        slots.append(Slot(word(), CType(), flow, type_variable=variable))
    return slots


def types_named_by(program: Program, head: ProcedureHead) -> Iterator[TypeDefinition]:
    """Those in its signature, however deep."""
    waiting = [program.expand(type_) for type_ in signature_of(head).arguments]
    for type_ in waiting:
        if isinstance(type_, NamedType):
            yield program.type_definition(type_.symbol)
        waiting += () if isinstance(type_, TypeVariable) else type_.arguments
