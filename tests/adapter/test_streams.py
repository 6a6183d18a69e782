"""Every stream over DAP, bytes included."""

from tests.running import write_program

PROGRAM = """:- import_module int, list.
main(!IO) :-
    io.print_line(io.stderr_stream, "é", !IO),
    io.open_binary_output("out.bin", Opened, !IO),
    ( if Opened = ok(File) then
        foldl(io.write_byte(File), (1 .. 17) ++ [odd(4)], !IO) else true ).
:- func odd(int) = int.
odd(N) = 2 * N.
"""


async def test_a_click_on_a_byte_leads_to_its_value(client, tmp_path):
    await client.run(write_program(tmp_path, PROGRAM), cwd=str(tmp_path))
    errors, file = (await client.request("ddStreams"))["streams"]
    assert (errors["stream"], errors["text"]) == ("stderr", "é\n")
    assert file["binary"] and file["text"].endswith("0f 10\n00000010  11 08")
    offset = len(file["text"]) - 1
    state = await client.request("ddFromOutput", category="out.bin", offset=offset)
    assert state["question"]["text"] == "odd(4) = 8"
    assert await client.request("ddQuery", goal="X = odd(N + 1)") == {"lines": ["X = 10."]}

    question = (await client.request("dd"))["question"]
    assert [each["stream"] for each in question["streams"]] == ["out.bin", "stderr"]
    assert question["streams"][0]["symptom"] == offset - 1
    state = await client.answer("mark", stream="out.bin", offset=offset)
    assert state["question"]["text"] == "odd(4) = 8"
