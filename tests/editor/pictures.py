"""Takes the pictures in docs/images. Run it as `python -m tests.editor.pictures`."""

import shutil
import sys
import tempfile
from pathlib import Path

from tests.editor.code_server import CodeServer
from tests.editor.setting_up import (
    ROOT,
    VSIX,
    WITH_MDD,
    fill_workspace,
    launch_chromium,
    what_is_missing,
)
from tests.editor.workbench import open_window

IMAGES = ROOT / "docs" / "images"
MILLISECONDS_TO_SETTLE = 1500
UNCLUTTERED = {
    "breadcrumbs.enabled": False,
    "debug.toolBarLocation": "commandCenter",
    "editor.fontFamily": "'JetBrains Mono', monospace",
    "editor.fontSize": 13,
    "editor.lightbulb.enabled": "off",
    "editor.occurrencesHighlight": "off",
    "editor.stickyScroll.enabled": False,
}


def snap(workbench, name, subject=None):
    workbench.page.wait_for_timeout(MILLISECONDS_TO_SETTLE)
    workbench.page.screenshot(path=IMAGES / name, clip=subject and subject.bounding_box())


def begin(workbench, program):
    workbench.debug(program)
    workbench.command("View: Toggle Panel Visibility")
    workbench.command("View: Toggle Primary Side Bar Visibility")
    return workbench.find_the_bug()


def inventory(workbench):
    panel = begin(workbench, "inventory.m")
    panel.click_output("5")
    panel.answer_until(lambda *_: False, '.tree[aria-label^="handle(sale"]')
    panel.subterm("Outputs", "45").hover()
    snap(workbench, "question.png")


def life(workbench):
    panel = begin(workbench, "life.m")
    panel.answer("Answer questions")
    panel.choose_strategy("top-down")
    panel.answer_until(lambda _, text: text.startswith("main"), '.tree[aria-label^="step("]')
    panel.group("Outputs").locator(".grid-row").nth(2).locator(".cell").nth(3).hover()
    snap(workbench, "grid.png")


def average(workbench):
    panel = begin(workbench, "average.m")
    panel.locator(".output").hover(position={"x": 16, "y": 20})
    snap(workbench, "start.png", panel.main)
    panel.click_output("3")
    panel.subterm("Outputs", "3.0").click(button="right")
    workbench.page.keyboard.type("3.5")
    snap(workbench, "right-value.png", panel.main)
    panel.press("Enter")
    workbench.expect_remark("should be 6")
    workbench.page.mouse.move(1000, 900)
    snap(workbench, "bug.png")


SCENES = {
    "Default Dark Modern": [inventory],
    "Light 2026": [average, life],
}


def main():
    if missing := what_is_missing():
        sys.exit(missing)
    with (
        tempfile.TemporaryDirectory() as scratch,
        CodeServer(shutil.which("code-server"), Path(scratch), VSIX, {}) as server,
        launch_chromium() as browser,
    ):
        folder = fill_workspace(Path(scratch) / "examples")
        size = {"viewport": {"width": 1440, "height": 950}, "device_scale_factor": 1.5}
        for theme, scenes in SCENES.items():
            server.configure(WITH_MDD | UNCLUTTERED | {"workbench.colorTheme": theme})
            with open_window(browser, server, folder, **size) as workbench:
                for scene in scenes:
                    scene(workbench)
                    workbench.tidy()


if __name__ == "__main__":
    main()
