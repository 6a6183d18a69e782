"""The variables of a call, under the names that a user knows them by."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views import is_blank
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.syntax.state_names import state_version
from mdd.mercury.tracer.naming import NamedValue, values_in

_STATE_USE = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|![.:]?([A-Z_]\w*)""")


@dataclass(frozen=True, slots=True)
class Frame:
    """What an expression can see. With no module, it sees the main one."""

    values: list[NamedValue]
    module: str | None = None

    def known(self) -> dict[str, TypedValue]:
        """The bare name of a state variable stands for its latest version."""
        versions = [(v, each.value) for each in self.values if (v := state_version(each.name))]
        versions.sort(key=lambda each: inf if each[0].number is None else each[0].number)
        latest = {version.name: value for version, value in versions}
        return latest | {each.name: each.value for each in self.values}


def without_state_marks(text: str) -> str:
    """`!.S` as `S`, for `Frame.known`."""
    return _STATE_USE.sub(lambda found: found[1] or found[2], text)


def frame_of(activation: Activation, callee: Activation | None = None) -> Frame:
    """`callee` is the call that it is making, if that is at an event. Its arguments stand in for
    those of a frame that was dropped from a long loop, and its outputs are seen once it exits."""
    values = [] if activation.dropped_from else values_in(activation)
    if callee is not None and (activation.dropped_from or callee.site.port is Port.EXIT):
        seen = {each.variable for each in values}
        values += [
            NamedValue(variable.name, None, variable, value)
            for variable, value in _passed(activation.site.goal, callee).items()
            if variable.name and variable not in seen and not is_blank(value)
        ]
    return Frame(values, activation.routine.head.predicate.symbol.module)


def _passed(goal: checked.Goal, callee: Activation) -> Mapping[Variable, TypedValue]:
    is_direct = isinstance(goal, checked.Call) and goal.callee is callee.routine.head
    if isinstance(goal, checked.Call | checked.CallClosure) and (is_direct or _is_indirect(goal)):
        return dict(zip(goal.arguments[::-1], callee.arguments()[::-1], strict=False))
    return {}


def _is_indirect(goal: checked.Call | checked.CallClosure) -> bool:
    return isinstance(goal, checked.CallClosure) or goal.callee.predicate.type_class is not None
