"""A program checks only the library procedures that it calls, so all of them are checked here."""

from pathlib import Path

import pytest

from mdd.base.cpython.threads import run_deep
from mdd.mercury.project.library import LIBRARY_FOLDER
from mdd.mercury.semantics.program import Program


@pytest.mark.parametrize("path", sorted(Path(LIBRARY_FOLDER).glob("*.m")), ids=lambda p: p.stem)
def test_a_library_module_has_no_error_or_warning(path):
    diagnostics = run_deep(lambda: Program.load(str(path)).check())
    assert [str(each) for each in diagnostics] == []
