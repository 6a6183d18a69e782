"""Without a C compiler, a program with C leads to the offer of one."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.editor.setting_up import fill_workspace
from tests.editor.workbench import open_window
from tests.running import write_program

PROGRAM = """main(!IO) :- io.print_line(answer, !IO).
:- func answer = int.
:- pragma foreign_proc("C", answer = (N::out), [promise_pure], "N = 6 * 707;").
"""


def installation_without_a_compiler(folder):
    """Its `python` only notes what pip was asked for, and then its programs find a compiler."""
    folder.mkdir()
    asked, real = folder / "asked", Path(sys.executable).parent
    hide = f"unset CC; test -e '{asked}' || PATH='{folder}'"
    scripts = {"python": f"echo \"$@\" > '{asked}'"}
    for name in ("mdd", "mdd-dap", "mdd-lsp"):
        scripts[name] = f"{hide}; exec '{shutil.which(name, path=real)}' \"$@\""
    for name, text in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{text}\n")
        (folder / name).chmod(0o755)
    return asked


@pytest.mark.long
def test_one_click_installs_a_compiler_beside_mdd(server, browser, tmp_path):
    asked = installation_without_a_compiler(tmp_path / "bin")
    server.configure({"mdd.path": str(tmp_path / "bin" / "mdd")})
    folder = fill_workspace(tmp_path / "work")
    write_program(folder, PROGRAM, name="answer")
    with open_window(browser, server, folder) as workbench:
        workbench.open("answer.m")
        workbench.lens("Run").click()
        offer = workbench.notification("There is no C compiler")
        offer.wait_for()
        workbench.page.screenshot(path=tmp_path / "offer.png")
        offer.get_by_role("button", name="Install").click()
        expect(workbench.notification("The C compiler is installed")).to_be_visible()
        assert asked.read_text().startswith("-m pip install")
        assert asked.read_text().split()[-1] == "ziglang"
        workbench.lens("Run").click()
        expect(workbench.console).to_contain_text("4242")
