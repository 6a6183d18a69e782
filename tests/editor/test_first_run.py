"""A first run: the workspace is not yet trusted, and mdd is not installed."""

import pytest
from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR, fill_workspace
from tests.editor.workbench import open_window

pytestmark = IN_THE_EDITOR

UNTRUSTED = {
    "security.workspace.trust.enabled": True,
    "security.workspace.trust.startupPrompt": "never",
}


def test_nothing_runs_until_trusted_and_then_one_click_installs_mdd(server, browser, tmp_path):
    server.configure(UNTRUSTED)
    with open_window(browser, server, fill_workspace(tmp_path / "work")) as workbench:
        workbench.open("average.m")
        status = workbench.status("mdd runs nothing until you trust this workspace")
        expect(status).to_be_visible()
        expect(workbench.notification("mdd")).to_have_count(0)
        expect(workbench.lens("Debug")).to_have_count(0)

        status.click()
        workbench.page.locator(
            ".workspace-trust-editor .monaco-button", has_text="Trust"
        ).first.click()
        workbench.notification("needs the mdd program").get_by_role(
            "button", name="Install"
        ).click()
        workbench.command("View: Close All Editors")
        workbench.open("average.m")
        for _ in range(2):
            workbench.page.keyboard.press("F5")
            expect(workbench.notification("Installing mdd")).to_be_visible()
        workbench.status("mdd is ready").wait_for(timeout=180_000)
        assert list(server.storage.glob("environment/lib/*/site-packages/mdd/**/library/list.m"))

        workbench.wait_until_stopped()
        expect(workbench.console).to_contain_text("3.0")
        expect(workbench.page.locator(".monaco-dialog-box")).to_have_count(0)
        workbench.stop()  # A second run would keep the toolbar there.


@pytest.mark.long
def test_a_wrong_path_is_named_and_leads_to_its_setting(server, browser, tmp_path):
    server.configure({"mdd.path": str(tmp_path / "nowhere")})
    with open_window(browser, server, fill_workspace(tmp_path / "work")) as workbench:
        workbench.open("average.m")
        notice = workbench.notification("mdd is not at")
        expect(notice).to_contain_text("nowhere")
        notice.get_by_role("button", name="Open Settings").click()
        expect(workbench.page.locator('.settings-editor [data-key="mdd.path"]')).to_be_visible()
