"""The text that the call of a question wrote, and the answer that a character of it is wrong."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mdd.hunt.dialogue import Answer, Question, Reply
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.oracles.written_text import mark_of_character, writes_text, writing_of
from mdd.mercury.subject.subject import outcome_of
from mdd_adapter.protocol import RequestError
from mdd_adapter.units import characters_in, encodable
from mdd_adapter.wire import Json

_MOST_ACTIONS = 2000
_MOST_CHARACTERS = 10_000


class _Piece(NamedTuple):
    action: int
    text: str


class Written:
    """Only the beginning of a long text is known."""

    def __init__(self, question: Question) -> None:
        outcome = outcome_of(question.node)
        self._machine = outcome.call.routine.machine
        self._actions = assertion_of(outcome).actions
        self._pieces = list(self._read())
        self._text = "".join(piece.text for piece in self._pieces)

    def json(self) -> Json | None:
        more = len(self._text) >= _MOST_CHARACTERS or len(self._actions) > _MOST_ACTIONS
        return {"text": encodable(self._text), "more": more} if self._text else None

    def answer_at(self, units: int) -> Answer:
        """A character that no argument gave, such as that of `nl`, just makes the call wrong."""
        offset = characters_in(self._text, units)
        for number, text in self._pieces:
            if offset < len(text):
                mark = mark_of_character(self._machine, self._actions[number], number, offset)
                return mark or Reply.NO
            offset -= len(text)
        raise RequestError("The call has written nothing there.")

    def _read(self) -> Iterator[_Piece]:
        room = _MOST_CHARACTERS
        for number, action in enumerate(islice(self._actions, _MOST_ACTIONS)):
            if writes_text(action):
                text = writing_of(self._machine, action).text[:room]
                yield _Piece(number, text)
                if not (room := room - len(text)):
                    return
