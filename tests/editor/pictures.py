"""Takes the pictures in docs/images. Run it as `python -m tests.editor.pictures [SCENE...]`."""

import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.editor.code_server import CodeServer
from tests.editor.film import MILLISECONDS_TO_SETTLE, Film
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
UNCLUTTERED = {
    "breadcrumbs.enabled": False,
    "debug.toolBarLocation": "commandCenter",
    "editor.fontFamily": "'JetBrains Mono', monospace",
    "editor.fontLigatures": False,
    "editor.fontSize": 13,
    "editor.lightbulb.enabled": "off",
    "editor.occurrencesHighlight": "off",
    "editor.stickyScroll.enabled": False,
}
LIGHT = {"workbench.colorTheme": "Light 2026"}
DARK = {"workbench.colorTheme": "Default Dark Modern"}
SMALL = {"editor.fontSize": 12, "editor.folding": False, "workbench.activityBar.location": "hidden"}


def snap(workbench, name, subject=None):
    workbench.page.wait_for_timeout(MILLISECONDS_TO_SETTLE)
    taken = workbench.page.screenshot(clip=subject and subject.bounding_box())
    Image.open(BytesIO(taken)).save(IMAGES / name, optimize=True)


def begin(workbench, program):
    workbench.debug(program)
    workbench.command("View: Toggle Panel Visibility")
    workbench.command("View: Toggle Primary Side Bar Visibility")
    return workbench.find_the_bug()


def loop(workbench):
    film, panel, keyboard = Film(workbench.page), workbench.panel, workbench.page.keyboard
    workbench.page.locator(".explorer-folders-view").get_by_text("average.m").dblclick()
    workbench.command("View: Toggle Primary Side Bar Visibility")
    workbench.lens("Run").wait_for()
    film.show(2000, "This program should print 3.5. Press F5.")
    keyboard.press("F5")
    workbench.lens("Find the Bug").wait_for()
    film.show(1400, "It prints 3.0. Choose Find the Bug.")
    film.point_at(workbench.lens("Find the Bug"))
    film.click()
    output = panel.locator(".output").first
    output.wait_for()
    film.show(900, "Click what is wrong.")
    film.point_at(output, panel.place_in_output("3"))
    with panel.moving_on():
        film.click()
    result = panel.subterm("Outputs", "3.0")
    result.wait_for()
    film.show(1800, "This call made it. Right-click the result, and type what it should be.")
    film.point_at(result)
    film.click("right")
    expect(panel.frame.get_by_label("It should be")).to_be_focused()
    for key, milliseconds in {"3": 250, ".": 250, "5": 1000}.items():
        keyboard.type(key)
        film.show(milliseconds)
    panel.press("Enter")
    panel.button("Apply").first.wait_for()
    workbench.expect_remark("should be 6")
    film.show(3200, "mdd finds the bug, and a fix that it has already tried. Apply it.")
    film.point_at(panel.button("Apply").first)
    film.click()
    expect(panel.locator(".recheck h1")).to_have_text("The recheck passed")
    expect(output).to_have_text("3.5")
    workbench.command("View: Toggle Panel Visibility")
    film.show(3500, "Saved, run again and checked: it prints 3.5.")
    film.save(IMAGES / "loop.gif")


def average(workbench):
    panel = begin(workbench, "average.m")
    panel.locator(".output").hover(position=panel.place_in_output("3"))
    snap(workbench, "start.png", panel.locator(".start"))
    panel.click_output("3")
    panel.subterm("Outputs", "3.0").click(button="right")
    workbench.page.keyboard.type("3.5")
    snap(workbench, "right-value.png", panel.locator(".question"))
    panel.press("Enter")
    workbench.expect_remark("should be 6")
    panel.button("Apply").first.wait_for()
    workbench.page.mouse.move(300, 700)
    snap(workbench, "bug.png")


def inventory(workbench):
    panel = begin(workbench, "inventory.m")
    panel.click_output("5")
    panel.answer_until(lambda *_: False, '.tree[aria-label^="handle(sale"]')
    panel.subterm("Outputs", "45").hover()
    snap(workbench, "question.png")


def tariff(workbench):
    panel = begin(workbench, "tariff.m")
    panel.answer("Answer questions")
    panel.choose_strategy("top-down")
    panel.answer_until(lambda _, text: text.startswith("main"), '.tree[aria-label^="buy("]')
    workbench.page.mouse.move(300, 700)
    snap(workbench, "large.png", panel.locator(".question"))


def life(workbench):
    panel = begin(workbench, "life.m")
    panel.answer("Answer questions")
    panel.choose_strategy("top-down")
    panel.answer_until(lambda _, text: text.startswith("main"), '.tree[aria-label^="step("]')
    panel.group("Outputs").locator(".grid-row").nth(2).locator(".cell").nth(3).hover()
    snap(workbench, "grid.png")


@dataclass(frozen=True)
class Scene:
    play: Callable
    settings: dict
    width: int = 1440
    height: int = 950
    scale: float = 1.5


SCENES = [
    Scene(loop, LIGHT | SMALL, width=1100, height=680, scale=1),
    Scene(average, LIGHT, height=800),
    Scene(inventory, DARK),
    Scene(tariff, LIGHT),
    Scene(life, LIGHT),
]


def main(names):
    if missing := what_is_missing():
        sys.exit(missing)
    with (
        tempfile.TemporaryDirectory() as scratch,
        CodeServer(shutil.which("code-server"), Path(scratch), VSIX, {}) as server,
        launch_chromium() as browser,
    ):
        for scene in SCENES:
            if names and scene.play.__name__ not in names:
                continue
            folder = fill_workspace(Path(scratch) / scene.play.__name__ / "examples")
            server.configure(WITH_MDD | UNCLUTTERED | scene.settings)
            viewport = {"width": scene.width, "height": scene.height}
            size = {"viewport": viewport, "device_scale_factor": scene.scale}
            with open_window(browser, server, folder, **size) as workbench:
                scene.play(workbench)
                workbench.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
