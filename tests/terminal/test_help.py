"""Every command, of `mdd` and at each prompt, has help with an example that is understood."""

import re
import shlex

import pytest

from mdd.hunt.help_tables import BROWSER_HELP, BUG_HELP, QUESTION_HELP
from mdd.hunt.wording import REPLIES
from mdd_cli.main import COMMANDS as SHELL_COMMANDS
from mdd_cli.main import parse
from mdd_cli.terminal.commands import COMMANDS
from tests.hunting import EXAMPLES
from tests.terminal.scripted import responses
from tests.terminal.transcripts import mdd

FRACTIONS = EXAMPLES / "fractions.m"
AT_A_QUESTION = ["finish", "dd", "no"]
NOT_UNDERSTOOD = re.compile("Usage:|Unknown command|There is no (command|subterm)")


@pytest.mark.parametrize("name", SHELL_COMMANDS)
def test_a_command_of_the_shell(name, capsys):
    with pytest.raises(SystemExit):
        parse([name, "--help"])
    (example,) = re.findall("^Example: mdd (.*)", capsys.readouterr().out, re.M)
    assert example.startswith(f"{name} ")
    assert parse(shlex.split(example)).run.__module__ == f"mdd_cli.{name}"


def test_without_a_command_they_are_listed(tmp_path):
    status, output = mdd(folder=tmp_path)
    assert status == 2
    assert all(summary[:30] in output for summary in SHELL_COMMANDS.values())


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_at_mdb(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (description,) = responses(FRACTIONS, f"help {name}")
    examples = re.findall("^    Example: (.*)", description, re.M)
    assert {example.split()[0] for example in examples} == {name}
    for example in examples:
        *_, response = responses(FRACTIONS, "goto 20", example)
        assert not NOT_UNDERSTOOD.search(response)


@pytest.mark.parametrize(
    ("table", "way_there"),
    [
        pytest.param(QUESTION_HELP, AT_A_QUESTION, id="question"),
        pytest.param(BROWSER_HELP, [*AT_A_QUESTION, "browse"], id="browser"),
        pytest.param(BUG_HELP, [*AT_A_QUESTION, "no", "no", "yes"], id="bug"),
    ],
)
def test_the_commands_within_a_search(table, way_there):
    for topic in table.topics:
        script = [*way_there, f"help {topic.names[0]}", topic.example]
        *_, description, response = responses(FRACTIONS, *script)
        assert f"    Example: {topic.example}\n" in description
        assert topic.example.split()[0] in topic.names
        assert not NOT_UNDERSTOOD.search(response)


def test_each_answer_is_in_the_help():
    names = {name for topic in QUESTION_HELP.topics for name in topic.names}
    assert {answer.split()[0] for answer in REPLIES} <= names


def test_a_word_that_is_nearly_right_gets_a_guess():
    script = ["bt", "cont", "break lcmm", "finish", "dd", "mrak 1", "N"]
    *output, question = responses(FRACTIONS, *script)
    guesses = re.findall(r"Did you mean (.*)\?", "".join(output))
    assert guesses == ["`stack'", "`context' or `continue'", "`lcm'", "`mark'"]
    assert question == "rational_add(r(1, 4), r(1, 6), r(0, 2))\nValid? "
