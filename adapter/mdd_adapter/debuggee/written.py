"""The text of a stream as JSON, and the character that an offset in that text means."""

from __future__ import annotations

from bisect import bisect_right

from mdd.hunt.dialogue import Answer, Question, Reply
from mdd.hunt.streams import STDOUT, StreamText, byte_drawn_at, text_named
from mdd_adapter.protocol import Arguments, RequestError, present
from mdd_adapter.units import characters_in, encodable, units_in
from mdd_adapter.wire import Json

_MOST_IN_A_QUESTION = 10_000
_MOST_WITH_THE_SYMPTOM = 1_000_000
_MOST_STREAMS = 12
_WIDTH_OF_A_BYTE = 3


def text_json(text: StreamText, most: int) -> Json:
    """Only the beginning of a long text is sent."""
    return {"text": encodable(text.drawn(most)), "more": len(text.text) > text.length_drawn(most)}


def stream_json(text: StreamText, most: int) -> Json:
    return text_json(text, most) | _description(text)


def _description(text: StreamText) -> Json:
    names = {"stream": encodable(text.stream), "title": encodable(text.title)}
    return names | present(read=text.is_read or None, binary=text.is_binary or None)


def _text_in_question(text: StreamText) -> Json:
    """It goes on past the character that the search started from, unless that is very far."""
    at = None if text.symptom is None else _offset_drawn(text, text.symptom)
    if at is None or at >= _MOST_WITH_THE_SYMPTOM:
        return text_json(text, _MOST_IN_A_QUESTION)
    fields = text_json(text, at + _MOST_IN_A_QUESTION)
    return fields | {"symptom": units_in(fields["text"][:at])}


def _offset_drawn(text: StreamText, offset: int) -> int:
    if not text.is_binary:
        return offset
    end = bisect_right(range(2 * _MOST_WITH_THE_SYMPTOM), offset, key=byte_drawn_at)
    return end - _WIDTH_OF_A_BYTE


def offset_meant(text: StreamText, units: int) -> int:
    return byte_drawn_at(units) if text.is_binary else characters_in(text.text, units)


def traffic_fields(question: Question) -> Json:
    main = _standard_output(question)
    others = [each for each in question.traffic.texts if each is not main]
    others.sort(key=lambda each: each.symptom is None)
    return present(
        written=main and _text_in_question(main),
        streams=[_text_in_question(each) | _description(each) for each in others[:_MOST_STREAMS]]
        or None,
    )


def _standard_output(question: Question) -> StreamText | None:
    return next((each for each in question.traffic.texts if each.stream == STDOUT), None)


def answer_at(question: Question, arguments: Arguments) -> Answer:
    """A character that no argument gave, such as that of `nl`, just makes the call wrong."""
    text = _standard_output(question)
    if stream := arguments.optional("stream", str):
        text = text_named(question.traffic.texts, stream, is_read=arguments.flag("read"))
    if text is None or (offset := offset_meant(text, arguments.natural("offset"))) >= len(
        text.text
    ):
        raise RequestError("The call has written nothing there.")
    return question.traffic.mark_at(text, offset) or Reply.NO
