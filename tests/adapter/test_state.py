"""Cells and mutables, in questions and in the Variables view."""

import pytest

from tests.adapter.client import Refused


async def test_state_is_shown_and_tracked_back_to_the_write(client):
    await client.run("purse.m")
    await client.request("dd", search="top-down")
    await client.answer("no")
    await client.answer("yes")
    question = (await client.answer("skip"))["question"]
    assert question["text"] == "pay(cell#1, 4, _, _)"
    assert [each["text"] for each in question["cells"]] == [
        "cell#1 = purse(13, cell#1) → purse(17, cell#1)",
        "payments = 1 → 2",
    ]
    before, after = question["cells"][0]["arguments"]
    assert [each["change"] for each in after["page"]["children"]] == ["changed", "same"]
    page = await client.request("ddAtoms", list="cells", start=1)
    assert ([each["name"] for each in page["atoms"]], page["total"]) == (["payments"], 2)
    with pytest.raises(Refused, match="no such state"):
        await client.answer("mark", part="after", argument=3, path=[])

    state = await client.answer("mark", **before["page"]["children"][0]["place"])
    assert client.text_at(state["origin"]) == "Coins + Price"
    chain = [(each["direction"], each["cell"]) for each in state["origin"]["chain"]]
    assert chain == [("in", "cell#1"), ("out", "cell#1")]
    assert state["question"]["text"] == "pay(cell#1, 3, _, _)"
    coins = state["question"]["cells"][0]["arguments"][1]["page"]["children"][0]
    bug = (await client.answer("mark", shouldBe="7", **coins["place"]))["bug"]
    assert (bug["predicate"], bug["cellCount"]) == ("purse.pay/4", 2)
    assert "Coins + Price" in [client.text_at(goals[0]) for goals in bug["suspects"]]


async def test_the_variables_view_opens_cells_and_lists_mutables(client):
    stop = await client.run("purse.m", 16)

    async def rows(holder):
        reference = holder["variablesReference"]
        found = await client.request("variables", variablesReference=reference)
        return {each["name"]: each for each in found["variables"]}

    scopes = (await client.request("scopes", frameId=stop.frame.id))["scopes"]
    by_name = {each["name"]: each for each in scopes}
    purse = (await rows(by_name["Locals"]))["Purse"]
    assert purse["value"] == "cell#1: purse(17, cell#1)"
    fields = await rows((await rows(purse))["contents"])
    assert (fields["coins"]["value"], fields["itself"]["value"]) == ("17", purse["value"])
    assert (await rows(by_name["Mutables"]))["payments"]["value"] == "2"
