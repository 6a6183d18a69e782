"""A large question comes drawn as at a terminal, in pieces that can be marked and unfolded."""

import pytest

from tests.adapter.client import Refused
from tests.hunt.test_leads import EXPECTED, FAULTS
from tests.oracles.versions import write_versions
from tests.running import write_program
from tests.terminal.test_reading_questions import BUYING


def text_of(piece):
    inside = f"{piece.get('separator', ',')} ".join(map(text_of, piece.get("items", ())))
    return f"{piece.get('label', '')}{piece['opening']}{inside}{piece.get('closing', '')}"


def every_piece(piece):
    yield piece
    for item in piece.get("items", ()):
        yield from every_piece(item)


def piece_with(whole, opening):
    return next(each for each in every_piece(whole) if each["opening"] == opening)


async def test_what_was_read_and_made_is_shown_and_the_rest_unfolds(client, tmp_path):
    await client.launch(write_program(tmp_path, BUYING))
    await client.request("setFunctionBreakpoints", breakpoints=[{"name": "buy"}])
    await client.move("configurationDone")
    drawing = (await client.request("dd"))["question"]["drawing"]
    _, before, after = (each["piece"] for each in drawing["arguments"])
    assert text_of(before).startswith("world(rate: 3, prices: map(777 -> 1554, ... 899 more), ...")
    assert text_of(after) == "world(total: 4662, ... 22 unchanged)"
    total = piece_with(after, "4662")
    assert (total["change"], total["was"], drawing["arguments"][2]["source"]) == ("new", "0", 2)
    assert total["term"]["place"] == {"argument": 3, "path": [23]}
    assert drawing["complete"] and "did not read" in drawing["message"]

    fold = piece_with(before, "... 899 more")["fold"]
    *entries, rest = (await client.request("ddUnfold", fold=fold))["pieces"]
    assert [*map(text_of, entries[:2])] == ["1 -> 2", "2 -> 4"]
    assert rest["opening"] == f"... {899 - len(entries)} more"
    state = await client.answer("track", **piece_with(entries[1], "4")["term"]["place"])
    assert state["origin"]["text"] == "2 * N"
    with pytest.raises(Refused, match="fold is gone"):
        await client.request("ddUnfold", fold=rest["fold"])


async def test_a_call_too_large_to_show_is_opened_at_the_tracked_value(client, tmp_path):
    _, wrong = write_versions(tmp_path, FAULTS["lower"])
    await client.run(wrong)
    state = await client.request("ddFromOutput", category="stdout", expected=EXPECTED)
    while state["question"]["atom"]["name"] != "lower":
        is_large = "drawing" in state["question"]
        assert is_large == ("…" in state["question"]["text"])
        state = await client.answer("no" if state["question"]["atom"]["name"] == "main" else "yes")
    drawing = state["question"]["drawing"]
    assert not drawing["complete"] and "may matter" in drawing["message"]
    (tracked,) = (p for p in every_piece(drawing["arguments"][1]["piece"]) if "tracked" in p)
    assert text_of(tracked) == "561"
    state = await client.answer("mark", **tracked["term"]["place"])
    assert state["origin"]["text"].startswith("offset(slot(N)) + ")
