"""What the program has written, and the I/O action that wrote each character."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate

from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.engine.primitives.streams import STANDARD_ERROR, STANDARD_OUTPUT
from mdd.mercury.engine.runtime.console import Channel
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.oracles.transfer import Call
from mdd.mercury.oracles.written_text import writes_text, writing_of


class Output:
    """What the program has written to one of its standard streams so far."""

    def __init__(self, machine: Machine, channel: Channel) -> None:
        texts: dict[int, str] = {}
        written, current = 0, STANDARD_OUTPUT
        for index, performed in enumerate(machine.io.actions):
            length, written = performed.output_end - written, performed.output_end
            if performed.routine.head.predicate.symbol.name == "set_output_stream":
                current = performed.inputs[0]
            if length:
                action = action_at(machine, index)
                writing = writing_of(machine, action, current) if writes_text(action) else None
                is_error = writing is not None and writing.stream == STANDARD_ERROR
                if is_error == (channel is Channel.ERROR):
                    texts[index] = writing.text if writing else "\ufffd" * length
        self.text = "".join(texts.values())
        self._actions = list(texts)
        self._starts = [0, *accumulate(map(len, texts.values()))]

    def writer_of(self, offset: int) -> tuple[int, int]:
        """The number of the I/O action that wrote a character, and its offset in that text."""
        piece = bisect_right(self._starts, offset) - 1
        return self._actions[piece], offset - self._starts[piece]


def action_at(machine: Machine, index: int) -> Atom:
    performed = machine.io.actions[index]
    return Call(performed.routine, performed.inputs).atom(performed.result)
