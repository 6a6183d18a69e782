"""Edits, saved answers, references, undo and several debuggers on one file, mixed at random.

The user always tells the truth about what is meant now, and an edit may change what is meant.
"""

import json
import subprocess
import sys
from random import Random

import pytest

from mdd.hunt.dialogue import Bug, Confirmation, Question, Reply
from mdd.hunt.hunt import Hunt
from mdd.hunt.subject import OracleRole
from mdd.search.steps import Strategy
from tests.hunt.spreadsheet import Sheet

NAMES = "abcdefghijk"
STRATEGIES = [Strategy.TOP_DOWN, Strategy.DIVIDE_AND_QUERY, Strategy.AUTO]


def sheet_of(path, numbers):
    """Each cell is its own number and the two cells below it in a heap."""
    sums = (" + ".join([str(n), *NAMES[2 * i + 1 : 2 * i + 3]]) for i, n in enumerate(numbers))
    path.write_text("".join(f"{name} = {sum_}\n" for name, sum_ in zip(NAMES, sums, strict=True)))
    return Sheet(path)


def values_of(sheet):
    return {cell.name: cell.value for cell in sheet.start.within()}


class Version:
    role = OracleRole.REFERENCE

    def __init__(self, values):
        self._values = values

    def answer(self, node):
        return Reply.YES if self._values[node.name] == node.value else Reply.NO


class Debugger:
    """A hunt, and the answers that its user has given and not taken back."""

    def __init__(self, folder, meant, written):
        self.meant = values_of(sheet_of(folder / "meant", meant))
        sheet = sheet_of(folder / "sheet", written)
        sheet.version += str(meant)
        self.hunt = Hunt(sheet, folder / "answers")
        self.earlier, self.given = [], []

    def truth(self, cell):
        return Reply.YES if self.meant[cell.name] == cell.value else Reply.NO

    def start(self, random):
        self.earlier += self.given
        self.given = []
        self.hunt.oracles.clear()
        if random.random() < 0.3:
            version = random.choice([self.meant, values_of(self.hunt.debuggee)])
            self.hunt.oracles[OracleRole.REFERENCE] = Version(version)
        if random.random() < 0.2:
            self.hunt.forget_answers()
        is_wrong = self.truth(self.hunt.debuggee.start) is Reply.NO
        opening = Reply.NO if is_wrong and random.random() < 0.3 else None
        self.hunt.start(random.choice(STRATEGIES), opening=opening)

    def act(self, random):
        search = self.hunt.search if self.hunt.is_open else None
        if search and search.history and random.random() < 0.15:
            search.undo()
            self.given.pop()
        elif search and isinstance(state := search.state, Question):
            search.answer(self.truth(state.node))
            self.given.append((state.node.name, str(state.node.value)))
        elif search and isinstance(state, Confirmation):
            holds = all(self.truth(each.node) is each.reply for each in state.answers)
            search.answer(Reply.YES if holds else Reply.NO)
            self.given.append(None)
        else:
            self.start(random)

    def verdict(self):
        state = self.hunt.search.state if self.hunt.is_open else None
        return state.node if isinstance(state, Bug) else None


@pytest.mark.parametrize("seed", range(10))
def test_no_answer_is_lost_and_no_verdict_is_wrong(tmp_path, seed, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    random, verdicts = Random(seed), 0
    meant = [random.randrange(3) for _ in NAMES]
    debuggers = []
    for _ in range(150):
        if not debuggers or random.random() < 0.05:
            meant[random.randrange(len(NAMES))] = random.randrange(3)
            written = list(meant)
            written[random.randrange(len(NAMES))] += 1
            debuggers.append(Debugger(tmp_path, list(meant), written))
        debugger = random.choice(debuggers[-3:])
        debugger.act(random)
        if cell := debugger.verdict():
            verdicts += 1
            assert debugger.truth(cell) is Reply.NO
            assert all(debugger.truth(each) is Reply.YES for each in cell.used)
        given = {answer for each in debuggers for answer in each.earlier + each.given if answer}
        if given:
            records = json.loads((tmp_path / "answers").read_text())["answers"]
            assert given <= {
                (r["predicate"], r["digest"]) for r in records if r["source"] == "user"
            }
        assert debugger.hunt.take_warnings() == []
    assert verdicts


WRITER = """
import sys
from pathlib import Path
from mdd.hunt.dialogue import Reply
from mdd.hunt.hunt import Hunt
from tests.hunt.spreadsheet import Sheet

folder, name = Path(sys.argv[1]), sys.argv[2]
for number in range(15):
    (folder / name).write_text(f"{name} = {number}\\n")
    Hunt(Sheet(folder / name), folder / "answers").start().answer(Reply.NO)
"""


def test_processes_that_write_at_once_lose_nothing(tmp_path):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, tmp_path, name]) for name in "xyz"]
    assert [each.wait() for each in writers] == [0, 0, 0]
    records = json.loads((tmp_path / "answers").read_text())["answers"]
    assert len({(each["predicate"], each["digest"]) for each in records}) == 45
