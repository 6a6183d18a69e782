"""The C for one variant of a procedure: its table of constants, its frame and its function.

The counting variant of `length([_ | T]) = ...` has this around its body:

    static int length(Procedure *self, Word *words)
    {
        struct { Frame frame; Object *v_List, *v_T; } shown, *f = &shown;
        push_frame(run, &f->frame, self);
        f->v_List = words[0].object;
    again:
        begin_call(run, &f->frame);
        ...
    leave_1:
        release(owned[0]);
    leave_0:
        if (status == RAISED) status = unwound(&f->frame, words + 1);
        if (status == AGAIN) goto again;
        pop_frame(run, &f->frame);
        return status;
    }

A procedure that can redo keeps all its variables in a generator, and has a second function that
goes on from where the last solution was given.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from mdd.base.records import entity
from mdd.mercury.engine.codegen.target import Callee, Variant
from mdd.mercury.engine.native.codegen.context import Context, Link
from mdd.mercury.engine.native.codegen.exits import BodyWriter
from mdd.mercury.engine.native.codegen.flow import Local, Sighting
from mdd.mercury.engine.native.codegen.words import UnsupportedError
from mdd.mercury.engine.native.host import NativeHost
from mdd.mercury.engine.python_code import CodeSite, Names
from mdd.mercury.semantics.types import VOID, TypeVariable

_MOST_WORDS = 1500
"""Of a frame on the C stack. `crossing.c` keeps a reserve for 20,000 calls of this size."""
_MOST_LINES = 8_000
"""A longer function would keep the compiler from all the others for many seconds."""

_LABEL = re.compile(r"(\w+):;")


@entity
class CProcedure:
    """In `text`, `@` stands for a name that is given when it is compiled."""

    stem: str
    text: str
    table: list[Any]
    """What its constants are, in order. A `Link` stands for a procedure."""
    inputs: list[str]
    type_names: dict[TypeVariable, str]
    sites: list[tuple[CodeSite, ...]]
    """For each place, its events or its call. The first is the exception event."""
    variables: tuple[tuple[str | int, ...], ...]
    """For each place, as `variables_at` in `frames.c` reads them."""


def write_procedure(host: NativeHost, routine: Callee, variant: Variant) -> CProcedure:
    """Raises `UnsupportedError`."""
    procedure = host.procedures.get(routine) or routine.procedure
    assert procedure is not None
    return _FunctionWriter(Context(host, routine, procedure, variant)).write()


class _FunctionWriter:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._body = BodyWriter(context)
        void = context.machine.types.resolve(VOID, {})
        self._void = context.refer(void) if context.found_types else ""
        self._body.write()
        always = [*self._body.inputs, *context.types.values()]
        self._seen = [[*always, *_locals_in(place)] for place in context.flow.places]
        self._shown = list(dict.fromkeys(local.name for seen in self._seen for local in seen))

    def write(self) -> CProcedure:
        context, body = self._context, self._body
        if len(context.declared) + context.flow.greatest_height > _MOST_WORDS:
            raise UnsupportedError("too many variables")
        lines = [*self._table(), *(self._generator() if body.has_many else self._function())]
        if len(lines) > _MOST_LINES:
            raise UnsupportedError("too many goals")
        in_frame = set(context.declared if body.has_many else self._shown)
        text = re.sub(
            r"\$(\w+)",
            lambda found: f"f->{found[1]}" if found[1] in in_frame else found[1],
            "\n".join(_without_needless_labels(lines)),
        )
        positions = {name: index for index, name in enumerate(self._shown)}
        return CProcedure(
            Names().fresh(f"m_{context.routine.stem}"),
            text + "\n",
            list(context.table.values()),
            [local.name for local in body.inputs],
            {variable: local.name for variable, local in context.types.items()},
            [tuple(map(_code_site, place)) for place in context.flow.places],
            tuple(_listed(seen, positions) for seen in self._seen),
        )

    def _table(self) -> Iterator[str]:
        if not self._context.table:
            return
        yield "struct @_table {"
        for name, value in self._context.table.items():
            yield f"    {'Procedure' if isinstance(value, Link) else 'Object'} *{name};"
        yield "};"
        yield ""

    def _declarations(self, names: Iterable[str], suffix: str = "") -> Iterator[str]:
        for name in names:
            yield f"{self._context.declared[name].declaration}{name}{suffix};"

    def _table_pointer(self) -> Iterator[str]:
        if self._context.table:
            yield "    MAYBE_UNUSED const struct @_table *table = self->constants;"

    def _opening(self) -> Iterator[str]:
        yield from self._table_pointer()
        yield "    MAYBE_UNUSED Run *run = self->run;"
        yield "    int status = RAISED;"

    def _first_values(self) -> Iterator[str]:
        for index, local in enumerate(self._body.inputs):
            yield f"    {local.text} = words[{index}].{local.kind.member};"
        for variable in self._context.found_types:
            yield f"    {self._context.types[variable].text} = {self._void};"
        for place in self._body.kept.values():
            yield f"    owned[{place}] = NULL;"

    def _push(self) -> Iterator[str]:
        if self._context.counts:
            yield "    push_frame(run, &f->frame, self);"
        elif self._context.makes_calls:
            yield "    run->depth++;"

    def _pop(self) -> Iterator[str]:
        if self._context.counts:
            yield "    pop_frame(run, &f->frame);"
        elif self._context.makes_calls:
            yield "    run->depth--;"

    def _from_call_to_end(self) -> Iterator[str]:
        context, kept = self._context, len(self._body.kept)
        yield "again:;"
        if context.counts:
            yield "    begin_call(run, &f->frame);"
        elif context.makes_calls:
            yield f"    if (use_fuel(run) < 0) goto leave_{kept};"
        yield from context.flow.lines()
        for height in range(context.flow.greatest_height, kept, -1):
            yield f"leave_{height}:;"
            yield f"    release(owned[{height - 1}]);"
        yield f"leave_{kept}:;"

    def _release_kept(self) -> list[str]:
        return [f"release(owned[{place}]);" for place in self._body.kept.values()]

    def _function(self) -> Iterator[str]:
        context, body = self._context, self._body
        yield "static int @(Procedure *self, MAYBE_UNUSED Word *words)"
        yield "{"
        yield from self._opening()
        if context.counts:
            fields = " ".join(self._declarations(self._shown))
            yield f"    struct {{ Frame frame; {fields} }} shown, *f = &shown;"
        others = [name for name in context.declared if name not in self._shown]
        yield from (f"    MAYBE_UNUSED {line}" for line in self._declarations(others, " = 0"))
        if context.flow.greatest_height:
            yield f"    Object *owned[{context.flow.greatest_height}];"
        for index in body.lists:
            yield f"    Object *list_{index} = NULL, **end_{index} = &list_{index};"
        yield from self._push()
        yield "first:;"
        yield from self._first_values()
        yield from self._from_call_to_end()
        if context.counts:
            yield "    if (UNLIKELY(status == RAISED)) {"
            yield f"        int verdict = unwound(&f->frame, words + {len(body.inputs)});"
            yield "        if (verdict == AGAIN) goto again;"
            again = " ".join([*self._release_kept(), "f->frame.dropped = 0; goto first;"])
            yield f"        if (verdict == AGAIN_FROM_FIRST) {{ {again} }}"
            yield "        status = verdict;"
            yield "    }"
        yield from self._pop()
        yield from (f"    {line}" for line in self._release_kept())
        yield from (f"    release(list_{index});" for index in body.lists)
        yield "    return status;"
        yield "}"

    def _generator(self) -> Iterator[str]:
        context, body = self._context, self._body
        yield "struct @_state {"
        yield "    Generator generator;"
        yield from ["    Frame frame;"] * context.counts
        names = dict.fromkeys([*self._shown, *context.declared])
        yield from (f"    {line}" for line in self._declarations(names))
        yield f"    Object *owned[{max(context.flow.greatest_height, 1)}];"
        yield "};"
        yield ""
        yield "static int @(Procedure *self, Word *words);"
        yield ""
        yield "static int @_next(Generator *generator, MAYBE_UNUSED Word *words)"
        yield "{"
        yield "    MAYBE_UNUSED struct @_state *f = (struct @_state *) generator;"
        yield "    MAYBE_UNUSED Object **owned = f->owned;"
        yield "    Procedure *self = generator->procedure;"
        yield from self._opening()
        yield "    int64_t resume_at = generator->resume_at;"
        yield "    if (resume_at < 0) return FAILED;"
        yield "    generator->resume_at = -1;"
        yield "    generator->held = 0;"
        yield from self._push()
        for index, label in enumerate(body.resumptions, 1):
            yield f"    if (resume_at == {index}) goto {label};"
        yield from self._from_call_to_end()
        if context.counts:
            yield "    if (UNLIKELY(status == RAISED)) unwound(&f->frame, words);"
        yield from self._pop()
        yield from (f"    {line}" for line in self._release_kept())
        yield "    return status;"
        if body.resumptions:
            yield "wait:;"
            yield from self._pop()
            yield "    return SUCCEEDED;"
        yield "}"
        yield ""
        yield "static int @(Procedure *self, Word *words)"
        yield "{"
        yield from self._table_pointer()
        yield "    struct @_state *f = new_generator(self, sizeof *f, @_next);"
        yield "    MAYBE_UNUSED Object **owned = f->generator.owned = f->owned;"
        yield from self._first_values()
        yield f"    words[{len(body.inputs)}].object = &f->generator.head;"
        yield "    return SUCCEEDED;"
        yield "}"


def _locals_in(place: tuple[Sighting, ...]) -> Iterator[Local]:
    for sighting in place:
        yield from (operand for operand in sighting.bound.values() if isinstance(operand, Local))


def _code_site(sighting: Sighting) -> CodeSite:
    bound = sighting.bound.items()
    return CodeSite(sighting.site, {v: o.name if isinstance(o, Local) else o for v, o in bound})


def _listed(seen: list[Local], positions: dict[str, int]) -> tuple[str | int, ...]:
    codes = {local.name: positions[local.name] << 8 | ord(local.kind.value) for local in seen}
    return tuple(part for pair in codes.items() for part in pair)


def _without_needless_labels(lines: list[str]) -> list[str]:
    """And without jumps to the very next line."""
    following = [*lines[1:], ""]
    lines = [
        line
        for line, after in zip(lines, following, strict=True)
        if line.strip() != f"goto {after.removesuffix(':;')};"
    ]
    targets = set(re.findall(r"goto (\w+);", "\n".join(lines)))
    return [line for line in lines if not (found := _LABEL.fullmatch(line)) or found[1] in targets]
