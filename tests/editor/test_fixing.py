"""From wrong output to a fix, and what the panel says of a fix that is none."""

import pytest
from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR


def reach_the_bug_in_average(workbench):
    workbench.debug("average.m")
    panel = workbench.find_the_bug()
    panel.click_output("3")
    panel.subterm("Outputs", "3.0").click(button="right")
    panel.frame.get_by_label("It should be").fill("3.5")
    panel.press("Enter")
    expect(panel.locator(".fixes ins").first).to_have_text("average([], Sum, N, Sum / float(N)).")
    return panel


def expect_right_output(workbench):
    expect(workbench.panel.locator(".recheck h1")).to_have_text("The recheck passed")
    expect(workbench.panel.locator(".output")).to_have_text("3.5")
    assert "Sum / float(N))." in (workbench.folder / "average.m").read_text()


def test_a_click_and_a_typed_value_lead_to_an_applied_fix(workbench, tmp_path):
    before = (workbench.folder / "average.m").read_text()
    panel = reach_the_bug_in_average(workbench)
    workbench.page.screenshot(path=tmp_path / "offered.png")
    assert (workbench.folder / "average.m").read_text() == before
    panel.button("Apply").first.click()
    expect_right_output(workbench)
    expect(workbench.page.locator(".squiggly-error")).to_have_count(0)


def test_a_quick_fix_goes_on_in_the_same_way(workbench):
    reach_the_bug_in_average(workbench)
    workbench.expect_remark("should be 6")
    workbench.open("average.m")
    workbench.go_to(14, 33)
    workbench.page.locator('[class*="lightbulb"][class*="fix"]').first.wait_for()
    workbench.page.keyboard.press("Control+.")
    expect(workbench.page.locator(".action-widget .focused")).to_contain_text(
        "Replace `N + 1` with `N`"
    )
    workbench.page.keyboard.press("Enter")
    expect_right_output(workbench)


@pytest.mark.parametrize(
    ("edit", "status"), [("float(N + 2)", "not-fixed"), ("float(N // (N - 6))", "throws")]
)
def test_an_edit_that_is_no_fix_fails_the_recheck(workbench, edit, status):
    panel = reach_the_bug_in_average(workbench)
    workbench.replace("average.m", "float(N + 1)", edit)
    panel.button("Recheck").click()
    expect(panel.locator(".recheck h1")).to_have_text("The recheck failed")
    expect(
        panel.locator(f".recheck li.{status}", has_text="average([], 21.0, 6, 3.0)")
    ).to_be_visible()


def test_a_reference_with_the_same_bug_clears_nothing(workbench):
    (workbench.folder / "a_copy.m").write_text((workbench.folder / "average.m").read_text())
    workbench.open("average.m")
    workbench.command("Mercury: Find the Bug with a Version That Works")
    workbench.pick("A file")
    workbench.choose_file("that works", "a_copy.m")
    expect(workbench.panel.main).to_contain_text("behaves the same")
    expect(workbench.panel.locator(".bug")).to_have_count(0)
