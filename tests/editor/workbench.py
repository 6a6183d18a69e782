"""A VS Code window and the question panel in it, worked as a user works them."""

import re
from contextlib import contextmanager

from playwright.sync_api import TimeoutError, expect

MILLISECONDS_TO_WAIT = 60_000
MOST_QUESTIONS = 20
PALETTE_ATTEMPTS = 6

expect.set_options(timeout=MILLISECONDS_TO_WAIT)


@contextmanager
def open_window(browser, server, folder, **options):
    options.setdefault("viewport", {"width": 1400, "height": 900})
    with browser.new_context(**options) as context:
        context.set_default_timeout(MILLISECONDS_TO_WAIT)
        page = context.new_page()
        page.goto(f"{server.url}/?folder={folder}")
        page.locator(".explorer-folders-view .monaco-list-row").first.wait_for()
        yield Workbench(page, folder)


class Workbench:
    def __init__(self, page, folder):
        self.page = page
        self.folder = folder
        self.panel = Panel(page)
        self.console = page.locator(".repl .monaco-list-rows")
        self.toolbar = page.locator(".debug-toolbar, .command-center")
        self.position = page.locator('[id="status.editor.selection"]')
        self.quick_input = page.locator(".quick-input-widget")

    def open(self, name):
        """Open a file of the workspace, and leave the focus in it."""
        explorer = self.page.locator(".explorer-folders-view")
        self.show_view("Explorer")
        explorer.locator(f'.monaco-list-row[aria-label^="{name}"]').dblclick()
        self.editor(name).locator(".view-line").first.wait_for()

    def show_view(self, name):
        tab = self.page.get_by_role("tab", name=name)
        if tab.get_attribute("aria-selected") != "true":
            tab.click()

    def replace(self, name, old, new):
        """On disk, as another editor would."""
        text = (self.folder / name).read_text()
        assert old in text
        (self.folder / name).write_text(text.replace(old, new))

    def set_breakpoint(self, line):
        """In the editor that has the focus."""
        self.status("mdd is ready").wait_for()
        self.go_to(line, 1)
        self.page.keyboard.press("F9")
        self.page.locator(".glyph-margin-widgets .codicon-debug-breakpoint").wait_for()

    def go_to(self, line, column):
        self.page.keyboard.press("Control+g")
        self.reply("line", f":{line}:{column}")
        expect(self.position).to_contain_text(f"Ln {line}, Col {column}")

    def editor(self, name):
        return self.page.locator(f'.editor-instance .monaco-editor[data-uri$="/{name}"]')

    def status(self, label):
        return self.page.locator(f'.statusbar-item[aria-label*="{label}"]')

    def command(self, title):
        """The palette closes if something takes the focus, as a stop does, so it is retried."""
        label = re.compile(rf"^{re.escape(title)}(…|\.\.\.)?$")
        for attempts_left in reversed(range(PALETTE_ATTEMPTS)):
            wait = MILLISECONDS_TO_WAIT / PALETTE_ATTEMPTS
            try:
                self.page.keyboard.press("F1")
                self.quick_input.locator("input").fill(f">{title}", timeout=wait)
                self._choice(label).wait_for(timeout=wait)
                break
            except TimeoutError:
                if not attempts_left:
                    raise
        self.pick(label)

    def pick(self, label):
        self._choice(label).click()

    def _choice(self, label):
        return self.quick_input.locator(".monaco-list-row .label-name", has_text=label).first

    def reply(self, prompt, text):
        expect(self.quick_input).to_contain_text(prompt)
        self.quick_input.locator("input").fill(text)
        self.page.keyboard.press("Enter")

    def choose_file(self, title, name):
        expect(self.quick_input).to_contain_text(title)
        self.pick(name)

    def notification(self, text):
        return self.page.locator(".notifications-toasts .notification-list-item", has_text=text)

    def lens(self, title):
        return self.page.locator(".codelens-decoration a", has_text=title)

    def debug(self, name):
        """Press F5 in the file, and wait for the program to stop."""
        self.open(name)
        self.status("mdd is ready").wait_for()
        self.page.keyboard.press("F5")
        self.wait_until_stopped()

    def wait_until_stopped(self):
        self.toolbar.get_by_label("Find the Bug").wait_for()
        self.page.locator(".debug-top-stack-frame-line").wait_for(state="attached")

    def ask_about_main(self, name):
        """Debug the file, and begin with questions and not from its output."""
        self.debug(name)
        self.find_the_bug().answer("Answer questions")
        return self.panel

    def find_the_bug(self):
        self.toolbar.get_by_label("Find the Bug").click()
        self.panel.heading.wait_for()
        return self.panel

    def stop(self):
        button = self.toolbar.get_by_label(re.compile("^Stop"))
        if button.is_visible():
            button.click()
        expect(button).to_be_hidden()

    def tidy(self):
        self.page.keyboard.press("Escape")
        self.stop()
        self.command("Notifications: Clear All Notifications")
        self.command("View: Close All Editors")
        expect(self.page.locator(".tabs-container .tab")).to_have_count(0)

    def line_of(self, name, text):
        lines = (self.folder / name).read_text().splitlines()
        return next(number for number, line in enumerate(lines, 1) if text in line)

    def expect_cursor_on(self, name, text):
        expect(self.editor(name)).to_have_class(re.compile(r"\bfocused\b"))
        expect(self.position).to_contain_text(f"Ln {self.line_of(name, text)},")

    def expect_bug_at(self, name, text):
        """The panel keeps the focus at a bug, so its key for jumping there works."""
        expect(self.panel.locator(".bug h1")).to_be_focused()
        self.page.keyboard.press("j")
        self.expect_cursor_on(name, text)

    def type_at(self, line, column, text):
        """In the editor that has the focus, and without saving."""
        self.go_to(line, column)
        self.page.keyboard.insert_text(text)

    def expect_remark(self, text):
        """Some line of the editor has `text` drawn after its end."""
        self.page.wait_for_function(_HAS_REMARK, arg=text)

    def expect_underlined(self, name, severity, text):
        """The characters above some squiggle of that severity are just `text`."""
        self.page.wait_for_function(_IS_UNDERLINED, arg=[name, severity, text])


_HAS_REMARK = """(text) => [...document.querySelectorAll('.view-line [class*="ced-"]')]
    .some((span) => getComputedStyle(span, "::after").content.includes(text))"""

_IS_UNDERLINED = """([name, severity, wanted]) => {
    const editor = document.querySelector(`.editor-instance .monaco-editor[data-uri$="/${name}"]`);
    return [...editor.querySelectorAll(`.squiggly-${severity}`)].some((squiggle) => {
        const box = squiggle.getBoundingClientRect();
        const walker = document.createTreeWalker(editor.querySelector(".view-lines"), 4);
        const range = document.createRange();
        let text = "";
        while (walker.nextNode()) {
            const isInlayHint = walker.currentNode.parentElement.className.includes("dyn-rule");
            if (isInlayHint) continue;
            for (let index = 0; index < walker.currentNode.length; index++) {
                range.setStart(walker.currentNode, index);
                range.setEnd(walker.currentNode, index + 1);
                const { x, y, width, height } = range.getBoundingClientRect();
                const [across, down] = [x + width / 2, y + height / 2];
                if (across > box.left && across < box.right && down > box.top && down < box.bottom)
                    text += range.toString();
            }
        }
        return text.replaceAll("\\u00a0", " ") === wanted;
    });
}"""


_PLACE_OF_TEXT = """(output, text) => {
    const node = output.querySelector(".sheet > div").firstChild;
    const range = document.createRange();
    range.setStart(node, node.data.indexOf(text));
    range.setEnd(node, node.data.indexOf(text) + 1);
    const [box, frame] = [range.getBoundingClientRect(), output.getBoundingClientRect()];
    return { x: box.x - frame.x + box.width * 0.7, y: box.y - frame.y + box.height / 2 };
}"""


class Panel:
    def __init__(self, page):
        self.page = page
        webview = page.frame_locator('iframe.webview.ready[src*="extensionId=mercury-dd.mdd"]')
        self.frame = webview.frame_locator("#active-frame")
        self.main = self.frame.locator("main")
        self.heading = self.frame.locator("h1")

    def locator(self, selector, **options):
        return self.frame.locator(selector, **options)

    def group(self, title):
        return self.frame.get_by_role("group", name=title, exact=True)

    def button(self, label):
        return self.frame.get_by_role("button", name=label, exact=True)

    def subterm(self, group, text):
        whole = re.compile(f"^{re.escape(text)}$")
        return self.group(group).locator("[data-markable]", has_text=whole).last

    @contextmanager
    def moving_on(self):
        """Wait, after the block, for the search's next state."""
        serial = self.main.get_attribute("data-serial")
        yield
        expect(self.main).not_to_have_attribute("data-serial", serial)
        expect(self.main).to_have_attribute("aria-busy", "false")

    def answer(self, label):
        with self.moving_on():
            self.button(label).click()

    def press(self, key):
        with self.moving_on():
            self.page.keyboard.press(key)

    def answer_until(self, is_wrong, selector=".bug"):
        """Answer by `is_wrong(kind, text)` until the panel shows what the selector names."""
        for _ in range(MOST_QUESTIONS):
            if self.locator(selector).count():
                return
            kind = self.locator(".question").get_attribute("data-kind")
            text = self.locator(".tree").get_attribute("aria-label")
            self.answer("Wrong" if is_wrong(kind, text) else "Right")
        raise AssertionError(f"the panel never showed {selector}")

    def choose_strategy(self, name):
        with self.moving_on():
            self.frame.get_by_label("Strategy").select_option(name)

    def place_in_output(self, text):
        """That of the first character of the first `text` that the output has."""
        return self.locator(".output", has_text=text).first.evaluate(_PLACE_OF_TEXT, text)

    def click_output(self, text):
        with self.moving_on():
            self.locator(".output", has_text=text).first.click(position=self.place_in_output(text))

    def mark(self, group, text):
        with self.moving_on():
            self.subterm(group, text).click()
