"""Writing code: ordinary typing, quick fixes, rename, inlay hints, the call hierarchy, folding."""

import re

from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR


def open_with_cursor_on(workbench, name, text):
    workbench.open(name)
    workbench.status("mdd is ready").wait_for()
    line = workbench.line_of(name, text)
    column = (workbench.folder / name).read_text().splitlines()[line - 1].index(text) + 1
    workbench.go_to(line, column)


def saved(workbench, name):
    unsaved = workbench.page.locator(".tabs-container .tab.dirty")
    expect(unsaved.first).to_be_visible()
    workbench.command("File: Save All Files")
    expect(unsaved).to_have_count(0)
    return (workbench.folder / name).read_text()


def test_a_program_typed_key_by_key_comes_out_the_same(workbench):
    text, keyboard = (workbench.folder / "calculator.m").read_text(), workbench.page.keyboard
    open_with_cursor_on(workbench, "calculator.m", "%")
    keyboard.press("Control+a")
    keyboard.press("Delete")
    suggestions = workbench.editor("calculator.m").locator(".suggest-widget.visible")
    for line in text.splitlines():
        keyboard.type(line)
        if line.endswith((" then", " else", "// Divisor")):
            keyboard.press("Control+Space")  # It opens by itself for anyone who pauses here.
            expect(suggestions.locator(".monaco-list-row.focused")).to_be_visible()
        keyboard.press("Enter")
        keyboard.press("Shift+Home")  # The next line's own indentation replaces the editor's.
    keyboard.press("Delete")
    assert saved(workbench, "calculator.m") == text


def test_tab_accepts_a_completion(workbench):
    open_with_cursor_on(workbench, "average.m", "io.print_line")
    workbench.page.keyboard.press("Control+Shift+Enter")
    workbench.page.keyboard.type("io.flush_ou")
    expect(workbench.page.locator(".suggest-widget .focused")).to_contain_text("flush_output")
    workbench.page.keyboard.press("Tab")
    assert "io.flush_output\n    io.print_line" in saved(workbench, "average.m")


def test_quick_fixes_mend_an_import_and_then_a_switch(workbench):
    workbench.replace("calculator.m", "exception, int", "int")
    workbench.replace("calculator.m", "value(number(N)) = N.\n", "")
    squiggles = workbench.editor("calculator.m").locator(".squiggly-error")
    fixes = {"throw(": "Import `exception`", ":- func value": "Add the missing case"}
    for left, (place, title) in zip((1, 0), fixes.items(), strict=True):
        open_with_cursor_on(workbench, "calculator.m", place)
        expect(squiggles).to_have_count(left + 1)
        workbench.page.keyboard.press("Control+.")
        expect(workbench.page.locator(".action-widget .focused")).to_contain_text(title)
        workbench.page.keyboard.press("Enter")
        expect(squiggles).to_have_count(left)
        text = saved(workbench, "calculator.m")
    assert ":- import_module exception, int, require." in text
    assert 'value(number(_)) = _ :-\n    sorry($pred, "number(_)").' in text


def test_a_rename_is_refused_on_a_clash_and_otherwise_reaches_other_files(workbench):
    def rename(new):
        workbench.page.keyboard.press("F2")
        workbench.page.locator(".rename-box input").fill(new)
        workbench.page.keyboard.press("Enter")

    before = (workbench.folder / "staff.m").read_text()
    open_with_cursor_on(workbench, "staff.m", "rate ::")
    rename("Rate")
    expect(workbench.notification("is not a name")).to_be_visible()
    rename("pay_per_hour")
    expect(workbench.editor("staff.m")).to_contain_text("pay_per_hour")
    workbench.command("File: Save All Files")
    expect(workbench.page.locator(".tabs-container .tab.dirty")).to_have_count(0)
    assert (workbench.folder / "staff.m").read_text() == before.replace(
        "rate ::", "pay_per_hour ::"
    )
    assert "pay_per_hour" in (workbench.folder / "wages.m").read_text()


def test_hints_folding_and_the_call_hierarchy(workbench):
    editor = workbench.editor("calculator.m")
    open_with_cursor_on(workbench, "calculator.m", "divide(Dividend")
    expect(editor).to_contain_text(re.compile(r"Sum:\sexpression\s="))
    workbench.command("Fold")
    expect(editor).not_to_contain_text("throw(")
    workbench.command("Calls: Show Call Hierarchy")
    expect(workbench.page.get_by_role("treeitem", name="calculator.value/1")).to_be_visible()
