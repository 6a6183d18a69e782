"""What is hovered over, watched and typed."""

import pytest

from tests.adapter.client import Refused


async def test_variables_expressions_and_goals(client):
    stop = await client.run("steps.m", 19)
    assert await client.evaluate("R", "hover", frameId=stop.frame.id) == "14"
    assert await client.evaluate("double(R) + 1", "watch") == "29"
    assert await client.evaluate("list.map((func(X) = X + R), [1])") == "[15]"
    assert await client.evaluate("R > 3") == "true"
    assert await client.evaluate("R < 3") == "fail"
    assert await client.evaluate("pick(Choice)") == "Choice = 1 ;\nChoice = 2"
    assert await client.evaluate("1 .. 300", "clipboard") == str(list(range(1, 301)))
    for text, complaint in [
        ("Unknown", "no value here"),
        ("double(", "expected|end"),
        ("treble(R)", "treble"),
        ("R / 0", "throws"),
        ("", "expected|end|empty"),
    ]:
        with pytest.raises(Refused, match=complaint):
            await client.evaluate(text)
    assert (await client.move("next")).frame.line == 20


async def test_a_variable_with_no_value_is_named(client):
    await client.run("steps.m", 19)
    for context, text in [
        ("watch", "Starts + 1"),
        ("watch", "Starts = 3"),
        ("watch", "Starts * Starts"),
        ("repl", "Starts + 1"),
        ("repl", "double(Starts)"),
        ("repl", "[A, Starts]"),
        ("repl", "Starts > 1"),
    ]:
        with pytest.raises(Refused, match="Starts"):
            await client.evaluate(text, context)
    with pytest.raises(Refused, match=r"^START has no value here\. Did you mean Start\?$"):
        await client.evaluate("START + 1", "watch")
    with pytest.raises(Refused, match="treble"):
        await client.evaluate("treble(R, X)")
    assert await client.evaluate("list.map((func(X) = R), [1])", "watch") == "[14]"
    assert await client.evaluate("X = R + 1") == "X = 15"
    assert await client.evaluate("pick(P), P > 1", "watch") == "P = 2"


async def test_a_state_variable_stands_for_its_latest_version(client):
    await client.run("shapes.m", 50)
    for text in ("Ages", "!.Ages"):
        assert await client.evaluate(text, "hover") == 'map(["ann" -> 31, "bob" -> 43])'
    assert await client.evaluate('map.lookup(!.Ages, "bob")') == "43"


async def test_completion(client):
    await client.run("steps.m", 19)

    async def completed(text):
        body = await client.request("completions", text=text, column=len(text) + 1)
        assert not any("start" in target for target in body["targets"])
        return [target["label"] for target in body["targets"]]

    assert await completed("1 + Dou") == ["Doubles"]
    assert await completed("dou") == ["double"]
    assert await completed("list.revers") == ["reverse", "reverse_prepend"]
    assert await completed("dd -s top") == ["top-down"]
    assert "inadmissible" not in await completed("in")
    await client.evaluate("dd")
    assert "inadmissible" in await completed("in")


async def test_the_whole_search_in_the_console(client):
    await client.run("average.m")
    assert "mark PATH" in await client.evaluate("help")
    assert (await client.evaluate("dd -s top_down")).startswith("main(_, _)")
    assert (await client.event("ddState"))["question"]["text"] == "main(_, _)"
    assert "Is this result of average right?" in await client.evaluate("n")
    assert (await client.evaluate("print 1/2")).splitlines()[:2] == [
        "[2.0, 3.0, 4.0, 5.0, 6.0]",
        "  1: 2.0",
    ]
    assert "Total = Sum + X" in await client.evaluate("list")
    assert "top down" in await client.evaluate("info")
    assert await client.evaluate("1 + 1") == "2"
    with pytest.raises(Refused, match="no subterm 9"):
        await client.evaluate("mark 9")
    await client.evaluate("mode dq")
    await client.evaluate("undo")
    reply = await client.evaluate("mark 4")
    assert "computed here, at average.m:14" in reply and "average([], 21.0, 6, 3.0)" in reply
    assert "The bug is in this clause of average.average/4" in await client.evaluate("no")
    assert (await client.evaluate("history")).splitlines()[0] == "1. main(_, _): no"
    await client.evaluate("quit")
    assert "Is this a bug?" in await client.evaluate("dd -r")
    await client.evaluate("yes")
    assert (await client.stopped()).frame.line == 14
    assert (await client.evaluate("back 1")).startswith("main(_, _)")
    await client.evaluate("pd")
    assert (await client.stopped()).frame.name == "average.main/2 [EXIT]"


async def test_marking_an_action_in_the_console(client):
    await client.run("steps.m", goal="report(4, !IO)")
    question = (await client.request("dd"))["question"]
    text = next(a for a in question["actions"][0]["arguments"] if a["view"] == "string")
    assert "at steps.m:33" in await client.evaluate(f"mark io 1 {text['argument']}")
