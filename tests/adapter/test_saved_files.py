"""However a file was saved, places in it are those that the editor shows."""

import pytest

from tests.adapter.client import PROGRAMS
from tests.saving import WAYS_OF_SAVING

TEXT = (PROGRAMS / "average.m").read_text().replace("Sum / float", "/* é😀 */ Sum / float")


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
async def test_breakpoint_origin_and_bug(client, tmp_path, way):
    program = tmp_path / "año nuevo" / "average.m"
    program.parent.mkdir()
    program.write_bytes(WAYS_OF_SAVING[way](TEXT))
    stop = await client.run(program, 17)
    assert stop.frame.text == "average(Xs, Total, N + 1, Average)"
    await client.request("dd")
    state = await client.answer("mark", argument=4)
    assert client.text_at(state["origin"]) == "Sum / float(N + 1)"
    bug = (await client.answer("no"))["bug"]
    assert bug["source"]["path"] == str(program)
    assert client.text_at(bug).endswith("*/ Sum / float(N + 1)).")
