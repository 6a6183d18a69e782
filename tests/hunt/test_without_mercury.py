"""A whole hunt, by typed commands, in a subject that has no Mercury in it."""

import subprocess
import sys

import pytest

from mdd.base.errors import UserError
from mdd.base.findings import read_findings
from mdd.hunt.conversation import Conversation
from mdd.hunt.hunt import Hunt
from mdd.hunt.lines import Manner
from mdd.terms.printing import Printer
from tests.hunt.spreadsheet import Sheet

BUDGET = "total = rent + food\nrent = 500\nfood = bread + wine\nbread = 20\nwine = 300\n"


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "budget").write_text(BUDGET)
    return tmp_path / "budget"


def talk(conversation, *lines):
    """What is said after the last line, with the prompt."""
    for line in lines:
        conversation.execute(line)
        prompt = conversation.prompt()
        said = [each.text for each in conversation.transcript.take()]
    return "\n".join([*said, prompt])


def conversation_on(sheet, answers=None):
    return Conversation(Hunt(Sheet(sheet), answers), Printer(), Manner.SCRIPT)


def test_questions_lead_to_the_formula(sheet):
    conversation = conversation_on(sheet)
    assert talk(conversation, "dd") == "total = 820\nValid? "
    assert talk(conversation, "no", "no", "undo") == "rent = 500\nValid? [no] "
    assert talk(conversation, "yes", "no", "history").startswith("1. total = 820: no\n2. rent")
    assert "of cell wine, at budget:5:\n     5 | wine = 300" in talk(conversation, "yes", "no")
    assert [each.first.line for each in read_findings()] == [5]
    talk(conversation, "yes")
    assert conversation.hunt.debuggee.event == 3


@pytest.mark.parametrize("mode", ["td", "dq", "auto"])
def test_answers_outlast_the_run(sheet, tmp_path, mode):
    first = conversation_on(sheet, tmp_path / "answers")
    said = talk(first, f"dd -s {mode}")
    while "The bug is" not in said:
        said = talk(first, "yes" if said.startswith(("rent", "bread")) else "no")
    assert "cell wine" in talk(conversation_on(sheet, tmp_path / "answers"), "dd")


@pytest.mark.parametrize("line", ["mark 1", "reference old", "wrong_exception"])
def test_what_the_subject_cannot_do_is_refused(sheet, line):
    conversation = conversation_on(sheet)
    talk(conversation, "dd")
    with pytest.raises(UserError, match="debugger cannot"):
        conversation.execute(line)
    assert talk(conversation, "no") == "rent = 500\nValid? "


def test_no_mercury_is_loaded():
    modules = "sys, tests.hunt.spreadsheet, mdd.hunt.conversation"
    check = f"import {modules}; sys.exit('mdd.mercury' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
