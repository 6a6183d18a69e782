"""A project with `src/`, `tests/` and some C, opened with no settings of its own."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR, WITH_MDD
from tests.editor.workbench import open_window

pytestmark = IN_THE_EDITOR


def test_from_a_test_to_a_bug_in_another_folder(server, browser, tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "programs" / "depot", tmp_path / "depot")
    server.configure(WITH_MDD)
    with open_window(browser, server, folder) as workbench:
        page, test = workbench.page, "tests/test_postage.m"
        page.locator('.explorer-folders-view .monaco-list-row[aria-label^="tests"]').click()
        workbench.open("test_postage.m")
        workbench.status("mdd is ready").wait_for()
        page.keyboard.press("Control+g")
        workbench.reply("line", f":{workbench.line_of(test, 'total(')}:14")
        workbench.expect_cursor_on(test, "total(")
        page.keyboard.press("F12")
        workbench.expect_cursor_on("src/postage.m", ":- func total")

        # An error that is made and mended shows that both files have been checked.
        workbench.replace("src/postage.m", "+ total(Rest)", "+ totl(Rest)")
        workbench.status("Errors: 1").wait_for()
        workbench.replace("src/postage.m", "+ totl(Rest)", "+ total(Rest)")
        workbench.status("No Problems").wait_for()

        page.keyboard.press("F5")
        workbench.wait_until_stopped()
        panel = workbench.find_the_bug()
        panel.click_output("450")
        panel.answer_until(lambda _, text: not text.startswith(("price", "total([])")))
        expect(panel.heading).to_have_text("The bug is in postage.started_kilos/1")
        page.screenshot(path=tmp_path / "end.png")
        workbench.stop()
