"""The state of a question in the panel."""

import pytest
from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR


@pytest.mark.long
def test_a_click_on_a_mutable_goes_to_the_call_that_wrote_it(workbench, tmp_path):
    panel = workbench.ask_about_main("purse.m")
    expect(panel.group("State before")).to_contain_text("payments")
    panel.mark("State after", "2")
    expect(panel.locator(".origin")).to_contain_text("Count + 1")
    expect(panel.group("State before")).to_contain_text("13")
    expect(panel.group("State after")).to_contain_text("17")
    workbench.page.screenshot(path=tmp_path / "state.png")
