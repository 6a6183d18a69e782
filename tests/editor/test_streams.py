"""Starting from standard error and from a file, and reading a question about a large value."""

from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR


def click_first_character(panel, stream):
    with panel.moving_on():
        panel.locator(".card", has_text=stream).locator(".output").click(
            position={"x": 15, "y": 20}
        )


def test_a_search_starts_from_standard_error_or_a_file(workbench, tmp_path):
    workbench.debug("ledger.m")
    panel = workbench.find_the_bug()
    expect(panel.locator(".output")).to_have_text(["301 entries", "157 to pay"])
    workbench.page.screenshot(path=tmp_path / "streams.png")
    click_first_character(panel, "Standard error")
    expect(panel.locator(".origin")).to_contain_text("column 1 of standard error")
    expect(panel.heading).to_have_text("Is this result of entries right?")

    workbench.stop()
    workbench.debug("ledger.m")
    workbench.find_the_bug()
    click_first_character(panel, "ledger.txt")
    expect(panel.locator(".origin")).to_contain_text("column 1 of ledger.txt")
    expect(panel.group("Inputs")).to_contain_text("154")
    expect(panel.group("Inputs")).not_to_contain_text("1843")
    with panel.moving_on():
        panel.frame.get_by_title("Always hide place").first.dispatch_event("click")
    expect(panel.group("Inputs")).not_to_contain_text("sales.txt")
    panel.button("Run a goal…").click()
    panel.frame.get_by_label("A goal to run").fill("X = A1 ^ rate * 154")
    workbench.page.keyboard.press("Enter")
    expect(panel.locator(".solved")).to_have_text("X = 462.")
    workbench.page.screenshot(path=tmp_path / "large_value.png")
    panel.answer("Show place again")
    panel.answer("Right")
    expect(panel.group("Writes")).to_contain_text("to ledger.txt")
    workbench.page.screenshot(path=tmp_path / "written.png")
