"""The primitives of `table_statistics`."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.tabling import tables_of
from mdd.mercury.engine.values.layout import NIL, Value


def _last_reported(_machine: Machine) -> dict[str, Value]:
    return {}


@primitive("pred table_statistics.counts/5", machine=True)
def counts(machine: Machine, name: str) -> tuple[Value, Value]:
    lookups = [machine.undo.current(table.lookups) for table in tables_of(machine, name)]
    hits, misses = (sum(each[outcome] for each in lookups) for outcome in ("found", "new"))
    reported = machine.state(_last_reported)
    before, reported[name] = reported.get(name, (0, 0, NIL)), (hits + misses, hits, NIL)
    return reported[name], before
