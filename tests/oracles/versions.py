"""A program and its faulty twin from one text, in which `«right¦wrong»` marks where they differ."""

import re

from mdd.base.cpython.threads import run_deep
from mdd.hunt.hunt import Hunt
from mdd.hunt.subject import OracleRole
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.mercury.subject.locating import locate
from mdd.search.steps import Strategy
from tests.running import trace, write_program

STRATEGIES = [Strategy.TOP_DOWN, Strategy.DIVIDE_AND_QUERY, Strategy.TRACK, Strategy.AUTO]
IMPORTS = ":- import_module int, list, map, require, solutions, string. "


def write_versions(folder, text):
    """The paths of the right program and the wrong one. Line 1 of `text` is line 6 of each."""
    paths = []
    for name, group in (("right", 1), ("wrong", 2)):
        (folder / name).mkdir(exist_ok=True)
        version = re.sub("«(.*?)¦(.*?)»", rf"\{group}", text, flags=re.S)
        determinism = "cc_multi" if "% cc_multi" in text else "det"
        paths.append(write_program(folder / name, IMPORTS + version, determinism=determinism))
    return paths


def hunt_with_reference(folder, text, goal=None, stdin="", answers=None):
    right, wrong = write_versions(folder, text)
    hunt = Hunt(MercuryDebuggee(trace(wrong, stdin, goal)), answers)
    hunt.use_oracle(OracleRole.REFERENCE, str(right))
    return hunt


def located(hunt, strategy=Strategy.AUTO):
    return run_deep(lambda: locate(hunt, strategy))


def verdict(location):
    """As in `wrong-answer double 7`, or `undecided` with the number of open calls."""
    if (bug := location.bug) is None:
        return f"undecided {location.skipped}" if location.undecided else "none"
    predicate = bug.atom.callee.identity
    name = (predicate.enclosing or predicate).symbol.name
    return f"{bug.kind.value} {name} {bug.clause.line}"
