"""How the panel draws terms: large ones, changed ones, grids, and text that looks like markup."""

import pytest
from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR

WORDS_ON_TWO_LINES = """(group) => [...group.querySelectorAll(".number, .string, del")]
    .filter((word) => word.getClientRects().length > 1 || word.offsetHeight > 30)
    .map((word) => word.textContent)"""


def first_call_of(workbench, program, name):
    panel = workbench.ask_about_main(program)
    panel.choose_strategy("top-down")
    panel.answer_until(lambda _, text: text.startswith("main"), f'.tree[aria-label^="{name}("]')
    return panel


@pytest.mark.long
def test_a_list_of_100000_is_loaded_lazily_and_searched(workbench):
    panel = first_call_of(workbench, "large.m", "squares")
    panel.group("Outputs").locator(".label").click()
    expect(panel.group("Outputs")).to_contain_text("list of 100,000 elements")
    panel.locator(".more", has_text="Go to the end").click()
    expect(panel.group("Outputs")).to_contain_text("10000000000")
    field = panel.frame.get_by_label("Find in these values")
    field.fill("-4242")
    field.press("Enter")
    expect(panel.locator(".row:focus")).to_contain_text("[77776]")
    assert panel.locator(".row").count() < 50
    panel.mark("Outputs", "-424242")
    expect(panel.locator(".tree")).to_have_attribute("aria-label", "square(77777) = -424242")
    panel.answer("Wrong")
    workbench.expect_bug_at("large.m", "square(N) =")


def test_a_state_variable_shows_what_changed(workbench):
    panel = first_call_of(workbench, "inventory.m", "handle")
    panel.answer("Right")
    outputs = panel.group("Outputs")
    expect(outputs.locator(".news")).to_have_text(["45", '"Grace"', "150"])
    expect(outputs.locator("del")).to_have_text(["40", "0"])
    outputs.locator(".label").click()
    expect(outputs).not_to_contain_text("cherries")
    outputs.locator(".more", has_text="6 unchanged").click()
    expect(outputs).to_contain_text("cherries")
    outputs.evaluate("(group) => { group.style.width = '190px'; }")
    assert outputs.evaluate(WORDS_ON_TWO_LINES) == []
    panel.mark("Outputs", "45")
    expect(panel.locator(".origin")).to_contain_text("+ Change")


def test_a_large_call_shows_what_it_read_and_its_folds_open(workbench):
    panel = first_call_of(workbench, "tariff.m", "buy")
    inputs, outputs = panel.group("Inputs"), panel.group("Outputs")
    expect(panel.locator(".folding")).to_contain_text("did not read the folded parts")
    expect(inputs).to_contain_text("prices: map(777 -> 1554, … 899 more)")
    expect(outputs.locator(".news")).to_have_text("4662")
    inputs.locator(".fold", has_text="899 more").click()
    expect(inputs).to_contain_text("777 -> 1554, 1 -> 2, 2 -> 4")
    workbench.page.keyboard.press("ArrowRight")
    panel.press("o")
    expect(panel.locator(".origin")).to_contain_text("2 * N")


def test_a_cell_of_a_grid_is_outlined_and_marked(workbench):
    panel = first_call_of(workbench, "life.m", "step")
    cell = panel.group("Outputs").locator(".grid-row").nth(2).locator(".cell").nth(3)
    expect(cell).to_have_text(".")
    expect(cell).to_have_css("outline-style", "none")
    cell.hover()
    expect(cell).to_have_css("outline-style", "solid")
    with panel.moving_on():
        cell.click()
    expect(panel.locator(".tree")).to_have_attribute("aria-label", "fate('#', 3) = '.'")


def test_markup_is_shown_as_text(workbench):
    script = "<script>document.body.remove()</script>"
    panel = first_call_of(workbench, "page.m", "render")
    expect(panel.group("Inputs")).to_contain_text(script)
    expect(panel.group("Outputs")).to_contain_text("<img src=x")
    expect(panel.locator(".text").last).to_contain_text("<b>bold</b>")
    expect(panel.locator("main :is(script, img, b)")).to_have_count(0)
    policy = panel.locator('meta[http-equiv="Content-Security-Policy"]').get_attribute("content")
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    panel.answer("Start another search")
    expect(panel.locator(".output")).to_contain_text(script)
