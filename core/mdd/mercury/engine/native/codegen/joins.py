"""Where the branches of a goal meet, and the way back into the one that was taken."""

from __future__ import annotations

from mdd.mercury.engine.native.codegen.context import Context
from mdd.mercury.engine.native.codegen.flow import Label
from mdd.mercury.engine.native.codegen.words import WordKind
from mdd.mercury.semantics.checked import Goal


class Join:
    """Made before the first branch. What each branch owns stays owned after it."""

    def __init__(self, context: Context, goal: Goal) -> None:
        self._context = context
        self._flow = context.flow
        self._label = context.flow.label("joined")
        self._targets = {v: context.local(v, context.kind_of(v)) for v in goal.binds}
        self._ways_back: list[Label] = []
        self._taken = ""

    def arrive(self, redo: Label | None = None) -> None:
        """End a branch. One that may have more solutions says where to jump for them."""
        context, flow = self._context, self._flow
        if not flow.point.is_reachable:
            return
        for variable, target in self._targets.items():
            if (text := context.text(variable, target.kind)) != target.text:
                flow.emit(f"{target.text} = {text};")
        self._label.point.height = max(self._label.point.height, flow.point.height)
        if redo is None:
            flow.jump(self._label)
            return
        self._taken = self._taken or context.temporary("t_taken", WordKind.INTEGER).text
        flow.emit(f"{self._taken} = {len(self._ways_back)};")
        flow.flush()
        flow.jump(self._label)
        self._ways_back.append(flow.label_here("back_into_branch"))
        flow.jump(redo)

    def finish(self) -> Label | None:
        """Go on after the goal. The result is where to jump for another solution."""
        flow, redo = self._flow, None
        if self._ways_back:
            flow.point = self._label.point.copy()
            redo = flow.label_here("redo")
            for index, way in enumerate(self._ways_back[:-1]):
                flow.emit(f"if ({self._taken} == {index}) goto {way.name};")
            flow.emit(f"goto {self._ways_back[-1].name};")
        if flow.place(self._label):
            for variable, target in self._targets.items():
                self._context.bind(variable, target)
        return redo
