"""The loop around a search: editing a program that has run, and running it again."""

from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR


def test_f5_and_find_the_bug_go_by_the_file_in_view_as_it_is_now(workbench):
    keyboard, panel = workbench.page.keyboard, workbench.panel
    workbench.debug("average.m")
    line = workbench.line_of("average.m", "io.print_line")
    workbench.type_at(line, 5, "io.set_exit_status(3, !IO), ")
    keyboard.press("F5")
    expect(workbench.console).to_contain_text("exit status 3")
    workbench.wait_until_stopped()

    workbench.open("inventory.m")
    workbench.command("Mercury: Find the Bug")
    expect(panel.locator(".output")).to_have_text("45 pears")
    expect(panel.locator(".program")).to_have_text("inventory.m")
    workbench.replace("inventory.m", "%d pears", "%d left")
    panel.button("Run it again").click()
    expect(panel.locator(".output")).to_have_text("45 left")
    expect(panel.button("Run it again")).to_have_count(0)

    workbench.open("average.m")
    keyboard.press("F5")
    expect(panel.locator(".program")).to_have_text("average.m")
    panel.click_output("3")
    panel.press("n")
    expect(panel.heading).to_have_text("The bug is in average.average/4")
    panel.press("g")
    expect(workbench.page.locator(".tabs-container .tab.dirty")).to_have_count(0)
    workbench.expect_bug_at("average.m", "average([], Sum")
    expect(panel.locator("kbd").first).to_be_hidden()
    workbench.stop()
    workbench.replace("average.m", "N + 1)).", "N)).")
    expect(panel.locator(".verdict.outdated")).to_contain_text("The bug was in")
    panel.heading.click()
    keyboard.press("F5")
    expect(panel.locator(".output")).to_have_text("3.5")


def test_a_breakpoint_keeps_its_line_when_a_paused_program_is_saved(workbench):
    page, line = workbench.page, workbench.line_of("average.m", "average(T, H + Sum")
    workbench.open("average.m")
    workbench.set_breakpoint(line)
    workbench.debug("average.m")
    workbench.type_at(1, 1, "%\n%\n%\n")
    page.keyboard.press("Control+s")
    expect(workbench.console).to_contain_text("average.m has been edited")
    page.keyboard.press("F5")
    expect(workbench.position).to_contain_text(f"Ln {line + 3},")
    workbench.show_view("Run and Debug")
    expect(page.locator(".debug-breakpoints .line-number").last).to_have_text(str(line + 3))
    workbench.command("Remove All Breakpoints")
