"""Right values, suspect goals and missing answers, by requests and from the console."""

import pytest

from mdd.base.findings import FindingCode, read_findings
from tests.adapter.client import Refused
from tests.hunting import EXAMPLES


def findings(code):
    return [each.message for each in read_findings() if each.code == code]


async def at_average(client):
    await client.run("average.m")
    await client.request("dd", search="top-down")
    return await client.answer("no")


async def at_the_trips(client):
    await client.run(EXAMPLES / "trips.m")
    state = await client.request("dd", search="top-down")
    state = await client.answer("no")
    while state["question"]["kind"] != "missing-answer":
        state = await client.answer("yes")
    return state


async def test_a_right_value_is_carried_to_the_bug(client):
    await at_average(client)
    with pytest.raises(Refused, match="not a value of type float"):
        await client.answer("mark", argument=4, path=[], shouldBe='"three"')
    await client.answer("mark", argument=4, path=[], shouldBe="3.5")
    bug = (await client.answer("no"))["bug"]
    (best,) = bug["suspects"][0]
    assert (client.text_at(best), best["was"], best["shouldBe"]) == ("N + 1", "7", "6")
    assert bug["suspectsComplete"]
    assert findings(FindingCode.SUSPECT_GOAL)[0] == "Suspect 1: `N + 1` is 7, and should be 6."
    await client.answer("undo")
    assert not findings(FindingCode.SUSPECT_GOAL)


async def test_the_right_value_may_wait_until_the_bug(client):
    await at_average(client)
    with pytest.raises(Refused, match="only when the bug has been found"):
        await client.request("ddSuspects")
    await client.answer("mark", argument=4, path=[])
    bug = (await client.answer("no"))["bug"]
    assert "suspects" not in bug
    vague = (await client.request("ddSuspects"))["bug"]["suspects"]
    assert len(vague) == 3
    assert not any("shouldBe" in goal for (goal,) in vague)
    state = await client.answer("mark", shouldBe="3.5", **bug["atom"]["arguments"][3]["place"])
    assert state["bug"]["suspects"][0][0]["shouldBe"] == "6"


async def test_a_missing_answer_is_followed_alone(client):
    await at_the_trips(client)
    with pytest.raises(Refused, match="not missing"):
        await client.answer("missing", solution="[ash, cove, dale]")
    state = await client.answer("missing", solution="[ash, bay, dale]")
    assert state["question"]["expected"]["text"] == "trip(bay, dale, 5, [bay, dale])"
    state = await client.answer("no")
    assert [client.text_at(each) for each in state["missing"]["rejections"]] == [
        "Town",
        "Length < Fuel",
    ]
    assert len(findings(FindingCode.REJECTING_GOAL)) == 2
    while state["state"] == "question":
        state = await client.answer("yes")
    assert client.text_at(state["bug"]["suspects"][0][0]) == "Length < Fuel"
    history = (await client.request("ddHistory"))["history"]
    assert "missing" in [each["answer"] for each in history]


async def test_a_right_value_typed_in_the_console(client):
    await at_average(client)
    with pytest.raises(Refused, match="A float has a decimal point"):
        await client.evaluate("mark 4 = 3")
    await client.evaluate("mark 4 = 3.5")
    assert "`N + 1` is 7, and should be 6." in await client.evaluate("no")
    assert "`N + 1` is 7, and should be 5." in await client.evaluate("mark 4 = 4.2")
    assert "`N + 1` is 7, and should be 5." in await client.evaluate("suspects")


async def test_a_missing_answer_typed_in_the_console(client):
    await at_the_trips(client)
    reply = await client.evaluate("missing trip(ash, dale, 9, [ash, bay, dale])")
    assert "Is it right that trip(bay, dale, 5, [bay, dale]) is not a solution?" in reply
    assert "`Length < Fuel` fails, with Length = 5, Fuel = 5." in await client.evaluate("no")
