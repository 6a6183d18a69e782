"""The call hierarchy. An item is found again by the place of its name."""

from __future__ import annotations

from collections.abc import Callable

from lsprotocol import types

from mdd.base.cpython.headroom import headroom
from mdd_server.analysis.calls import Calls, callables_at, callees, callers
from mdd_server.analysis.entities import Entity, Sort
from mdd_server.analysis.snapshot import Snapshot
from mdd_server.documents import path_of
from mdd_server.server import Server
from mdd_server.worker import Steps, Urgency


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_PREPARE_CALL_HIERARCHY)(_prepare)
    server.feature(types.CALL_HIERARCHY_INCOMING_CALLS)(_incoming)
    server.feature(types.CALL_HIERARCHY_OUTGOING_CALLS)(_outgoing)


async def _prepare(
    ls: Server, params: types.CallHierarchyPrepareParams
) -> list[types.CallHierarchyItem] | None:
    entities = await ls.at_cursor(params.text_document, params.position, callables_at)
    return [_item(ls, entity) for entity in entities or ()] or None


def _item(server: Server, entity: Entity) -> types.CallHierarchyItem:
    sort, module, name, arity, _ = entity.key
    place = whole = (*entity.clauses, entity.place)[0]
    if entity.clauses and entity.predicate:
        whole = entity.predicate.clauses[0].span.through(entity.predicate.clauses[-1].span)
    location = server.location(place)
    return types.CallHierarchyItem(
        name,
        types.SymbolKind.Function if sort is Sort.FUNCTION else types.SymbolKind.Method,
        location.uri,
        server.positions.range(whole if whole.encloses(place) else place),
        location.range,
        detail=f"{module}.{name}/{arity}",
    )


async def _incoming(
    ls: Server, params: types.CallHierarchyIncomingCallsParams
) -> list[types.CallHierarchyIncomingCall]:
    found = await _calls(ls, params.item, lambda snapshot, e: callers(ls.project, snapshot, e))
    return [
        types.CallHierarchyIncomingCall(_item(ls, c.other), [*map(ls.positions.range, c.places)])
        for c in found
    ]


async def _outgoing(
    ls: Server, params: types.CallHierarchyOutgoingCallsParams
) -> list[types.CallHierarchyOutgoingCall]:
    def steps(snapshot: Snapshot, caller: Entity) -> Steps[list[Calls]]:
        yield
        with headroom():
            return callees(snapshot, caller)

    return [
        types.CallHierarchyOutgoingCall(_item(ls, c.other), [*map(ls.positions.range, c.places)])
        for c in await _calls(ls, params.item, steps)
    ]


async def _calls(
    server: Server,
    item: types.CallHierarchyItem,
    find: Callable[[Snapshot, Entity], Steps[list[Calls]]],
) -> list[Calls]:
    """The item's file need not be open."""

    def steps() -> Steps[list[Calls]]:
        snapshot = server.project.snapshot(path_of(item.uri))
        offset = server.positions.offset(snapshot.source, item.selection_range.start)
        with headroom():
            entities = [e for e in callables_at(snapshot, offset) if e.key.name == item.name]
        return (yield from find(snapshot, entities[0])) if entities else []

    return await server.quietly(server.worker.run(Urgency.WHOLE_FILE, steps())) or []
