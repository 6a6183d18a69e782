"""Finding bugs in real VS Code, from F5 to the cursor on the clause."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("editor")


def test_a_click_on_a_subterm_leads_to_the_clause(workbench):
    assert not (workbench.folder / ".vscode").exists()
    workbench.debug("average.m")
    expect(workbench.console).to_contain_text("3.0")
    panel = workbench.find_the_bug()
    panel.mark("Input and output", "3.0")
    expect(panel.heading).to_have_text("Is this result of average right?")
    expect(panel.group("Inputs")).to_contain_text("21.0")
    panel.answer("Wrong")
    expect(panel.heading).to_have_text("The bug is in average.average/4")
    workbench.expect_cursor_on("average.m", "average([], Sum")
    workbench.expect_underlined("average.m", "warning", "Sum / float(N + 1)")
    workbench.expect_underlined("average.m", "error", "average([], Sum, N, Sum / float(N + 1)).")
