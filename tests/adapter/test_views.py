"""Terms in the Variables view and in questions."""

import pytest

from tests.adapter.client import Refused


async def test_variables_have_field_names_types_and_views(client):
    stop = await client.run("shapes.m", 26)
    whole = (await client.children((await client.scopes(stop.frame))["Locals"]))["All"]
    fields = await client.children(whole)
    assert fields.pop("squares")["indexedVariables"] == 300
    assert {name: (each["type"], each["value"]) for name, each in fields.items()} == {
        "who": ("person", 'person("Ada <script>", [4, 8, 15])'),
        "ages": ("map(string, int)", 'map(["ann" -> 31, "bob" -> 42])'),
        "primes": ("set(int)", "set([2, 3, 5])"),
        "evens": ("set_tree234(int)", "set([12, 14, 16, 18])"),
        "counts": ("bag(char)", "bag(['x' -> 2, 'y' -> 1])"),
        "cells": ("array(int)", "array([71, 72, 73])"),
        "board": ("array2d(int)", "array2d([[101, 102, 103], [104, 105, 106]])"),
        "rows": ("list(list(int))", "[[1, 0], [0, 1]]"),
        "word": ("list(char)", '"hi"'),
        "poem": ("string", r'"first\nsecond"'),
    }
    assert await client.values(fields["ages"]) == {'"ann"': "31", '"bob"': "42"}
    assert await client.values(fields["board"], start=1, count=5) == {"[1]": "[104, 105, 106]"}
    assert await client.values(fields["poem"]) == {"[0]": r'"first\n"', "[1]": '"second"'}
    assert await client.values(fields["primes"], filter="named") == {}
    squares = (await client.children(whole))["squares"]
    page = await client.values(squares, filter="indexed", start=249, count=2)
    assert page == {"[249]": "250 - 250 -> 62500", "[250]": "251 - 251 -> 63001"}
    await client.move("next")
    with pytest.raises(Refused, match="variable is gone"):
        await client.children(whole)


async def test_a_client_that_does_not_page_gets_the_rest_on_demand(client):
    await client.run("shapes.m", stopOnEntry=True)
    long = await client.request("evaluate", expression="1 .. 1500", context="watch")
    assert long["result"].endswith(", …]") and long["indexedVariables"] == 1500
    first = await client.children(long)
    assert (len(first), first["…"]["value"]) == (1001, "500 more")
    assert list((await client.values(first["…"])).items())[-1] == ("[1499]", "1500")


async def test_each_part_of_each_view_has_its_real_path(client):
    await client.run("shapes.m", goal="All = everything(300)")
    for field, view, trail, text, origin in [
        ("who", "term", [1, 2], "15", "15"),
        ("ages", "map", [1], '"bob" -> 42', "42"),
        ("ages", "map", [0, 0], '"ann"', '"ann"'),
        ("squares", "map", [211, 1], "44944", "N * N"),
        ("primes", "set", [1], "3", "3"),
        ("evens", "set", [2], "16", "16"),
        ("cells", "array", [1], "72", "72"),
        ("board", "grid", [1, 1], "105", "105"),
        ("rows", "grid", [1, 0], "0", "0"),
        ("word", "text", [1], "'i'", "'i'"),
        ("poem", "string", [1], '"second"', r'"first\nsecond"'),
    ]:
        await client.request("ddForget")
        result = (await client.request("dd"))["question"]["atom"]["arguments"][-1]
        term = next(each for each in await client.parts(result) if each["label"] == field)
        assert term["view"] == view
        for index in trail:
            (term,) = await client.parts(term, start=index, count=1)
        assert (term["text"], term["index"]) == (text, trail[-1])
        state = await client.answer("track", **term["place"])
        assert origin in state["origin"]["text"], field


async def test_a_term_can_be_searched_and_seen_as_it_is_held(client):
    await client.run("shapes.m", goal="All = everything(300)")
    result = (await client.request("dd"))["question"]["atom"]["arguments"][-1]
    (match,) = (await client.request("ddFind", term=result["id"], text="ADA"))["matches"]
    assert (match["trail"], match["place"]) == ([0, 0], {"argument": 2, "path": [[1, 2]]})
    found = await client.request("ddFind", term=result["id"], text="scores")
    assert [each["text"] for each in found["matches"]] == ["[4, 8, 15]"]
    found = await client.request("ddFind", term=result["id"], text="299", start=1, count=1)
    assert ([each["trail"] for each in found["matches"]], found["more"]) == ([[2, 172, 1]], True)
    primes = (await client.parts(result))[3]
    assert [each["text"] for each in await client.parts(primes, raw=True)] == ["[2, 3, 5]"]


async def test_what_changed_in_a_map(client):
    await client.run("shapes.m", 44)
    before, after = (await client.request("dd"))["question"]["atom"]["arguments"]
    assert (before["label"], after["label"]) == ("!Ages#0", "!:Ages")
    assert (after["before"], after["change"], after["was"]) == (1, "changed", before["text"])
    page = await client.request("ddTerm", term=after["id"], changed=True)
    bob, cy = page["children"]
    assert (bob["key"]["change"], bob["value"]["was"], cy["change"]) == ("same", "42", "added")
    assert (page["removed"], page["removedCount"]) == (['"ann" -> 31'], 1)


async def test_what_changed_in_a_list(client):
    await client.run("shapes.m", goal="edit([1, 2, 3, 4], _)")
    after = (await client.request("dd"))["question"]["atom"]["arguments"][1]
    page = await client.request("ddTerm", term=after["id"])
    assert [each["change"] for each in page["children"]] == ["added", "same", "same", "same"]
    assert page["removed"] == ["3"]


async def test_the_far_end_of_a_long_list_has_a_short_path(client):
    await client.run("long.m", goal="bump(1 .. 100000, _)")
    after = (await client.request("dd"))["question"]["atom"]["arguments"][1]
    assert after["count"] == 100_000
    (changed,) = await client.parts(after, changed=True)
    assert (changed["index"], changed["text"], changed["was"]) == (99_998, "-1", "99999")
    assert changed["place"] == {"argument": 2, "path": [[2, 99_998], 1]}


async def test_small_terms_come_with_their_children(client):
    await client.run("shapes.m", goal="All = everything(300)")
    state = await client.request("dd")
    whole = state["question"]["atom"]["arguments"][-1]
    fields = {each["label"]: each for each in whole["page"]["children"]}
    assert "page" not in fields["squares"]
    name, scores = fields["who"]["page"]["children"]
    assert name["content"] == "Ada <script>"
    sent, asked = scores["page"]["children"], await client.parts(scores)
    assert [each | {"id": 0} for each in sent] == [each | {"id": 0} for each in asked]
    assert [each["text"] for each in sent] == ["4", "8", "15"]
