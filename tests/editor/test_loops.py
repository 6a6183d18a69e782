"""Halving a long fold in the question panel."""

import re

from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR

FAULTY_SALE = 1400


def is_wrong(kind, text):
    if steps := re.match(r"steps ([\d,]+) to ([\d,]+): add_sale", text):
        first, last = (int(number.replace(",", "")) for number in steps.groups())
        return first <= FAULTY_SALE <= last
    return text.startswith(("main", "takings", f"add_sale(sale({FAULTY_SALE},"))


def test_a_fold_is_halved_and_a_click_on_its_accumulator_halves_what_changed_it(
    workbench, tmp_path
):
    panel = workbench.ask_about_main("takings.m")
    panel.choose_strategy("top-down")
    panel.answer_until(is_wrong, ".steps")
    expect(panel.heading).to_have_text("After steps 1 to 2,000 of add_sale, is this result right?")
    panel.answer("Wrong")
    expect(panel.locator(".steps")).to_contain_text("Steps 1 to 1,000 of 2,000 in list.foldl")
    expect(panel.group("Outputs")).to_contain_text("49000")
    workbench.page.screenshot(path=tmp_path / "first_half.png")
    panel.answer("Right")
    expect(panel.locator(".steps")).to_contain_text("Steps 1,001 to 1,500 of 2,000")
    workbench.page.screenshot(path=tmp_path / "third_quarter.png")

    panel.mark("Outputs", "1300")
    expect(panel.locator(".origin")).to_contain_text("Sum + Cents")
    panel.answer("Right")
    expect(panel.main).to_contain_text("that changed the marked value")
    workbench.page.screenshot(path=tmp_path / "changes.png")
    panel.answer_until(is_wrong)
    expect(panel.heading).to_have_text("The bug is in takings.add_sale/3")
    expect(panel.locator("header")).to_contain_text(re.compile(r"After ([0-9]|1[0-2]) answers"))
