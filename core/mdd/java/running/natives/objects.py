"""`Object`, `Class`, and what the assertions of a test need."""

from __future__ import annotations

from typing import Any

from mdd.java.running.natives.table import Host, Mismatch, native
from mdd.java.running.showing import shown
from mdd.java.types import OBJECT, ArrayType, ClassType, erased

_IN_JAVA_UTIL = ("NoSuchElementException", "EmptyStackException", "ConcurrentModificationException")


@native("Natives.copy")
def _copy(value: Any) -> Any:
    python_class: Any = type(value)
    if isinstance(value, int | float | str | list):
        return python_class(value)
    made = python_class()
    vars(made).update(vars(value))
    return made


@native("System.identityHashCode", takes_host=True)
def _identity_hash(host: Host, value: Any) -> int:
    """Objects are numbered as they are first asked, so that a run can be repeated."""
    return (
        0
        if value is None
        else host.identities.setdefault(id(value), (len(host.identities) + 1, value))[0]
    )


@native("Object.getClass", takes_host=True)
def _class_of(host: Host, value: Any) -> Any:
    return host.class_object(value.java_type)


@native("Class.getSimpleName")
def _simple_name(described: Any) -> str:
    return str(erased(described.described)).rpartition(".")[2]


@native("Class.getName", takes_host=True)
def _name(host: Host, described: Any) -> str:
    type = described.described
    if not isinstance(type, ClassType):
        return str(type)
    owner = host.linker.members.class_of(type)
    name = "$".join(reversed([each.name for each in owner.enclosing]))
    if not type.is_library:
        return f"{owner.file.package}.{name}".removeprefix(".")
    is_collection = any(
        each.key in ("Collection", "Map") for each in host.linker.members.lineage(owner)
    )
    return f"java.{'util' if is_collection or name in _IN_JAVA_UTIL else 'lang'}.{name}"


native("Class.isArray")(lambda described: isinstance(described.described, ArrayType))
native("Class.isInstance", takes_host=True)(
    lambda host, described, value: host.is_instance(value, described.described)
)
native("Class.isAssignableFrom", takes_host=True)(
    lambda host, described, other: host.linker.members.is_subtype(
        other.described, described.described
    )
)
native("Natives.shown", takes_host=True)(lambda host, value: shown(host, value, OBJECT))


@native("Class.getEnumConstants", takes_host=True)
def _enum_constants(host: Host, described: Any) -> Any:
    members = host.linker.members
    owner = members.class_of(described.described)
    return (
        host.call(host.linker.method(members.methods(owner, "values")[0]))
        if owner.is_enum
        else None
    )


@native("Natives.noteMismatch", takes_host=True)
def _note_mismatch(host: Host, expected: Any, actual: Any) -> None:
    host.mismatch = Mismatch(expected, actual)
