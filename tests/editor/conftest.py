"""A code-server for all the browser tests, and a window for each module of them."""

import shutil
import sysconfig
from pathlib import Path

import pytest

from tests.editor.code_server import CodeServer
from tests.editor.setting_up import VSIX, WITH_MDD, fill_workspace, launch_chromium, what_is_missing
from tests.editor.workbench import open_window


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    assert not what_is_missing()
    folder = tmp_path_factory.mktemp("editor")
    offline = {"PIP_NO_INDEX": "1", "PYTHONPATH": str(dependencies_in(folder / "packages"))}
    with CodeServer(shutil.which("code-server"), folder, VSIX, offline) as running:
        yield running


def dependencies_in(folder):
    """Links to every installed package but mdd, so that its wheel installs with no network."""
    folder.mkdir()
    for package in Path(sysconfig.get_path("purelib")).iterdir():
        if not package.name.startswith(("mdd", "mercury_dd", "pip", "setuptools", "__pycache__")):
            (folder / package.name).symlink_to(package)
    return folder


@pytest.fixture(scope="module")
def browser(server):
    """It lasts for one module only: Playwright's event loop would get in the way of others."""
    with launch_chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def window(server, browser, tmp_path_factory):
    server.configure(WITH_MDD)
    with open_window(browser, server, fill_workspace(tmp_path_factory.mktemp("work"))) as opened:
        yield opened


@pytest.fixture
def workbench(server, window, tmp_path):
    """The shared window. After a test it is put back, and a picture of it is left in tmp_path."""
    yield window
    window.page.screenshot(path=tmp_path / "end.png")
    window.tidy()
    fill_workspace(window.folder)
    shutil.rmtree(server.storage / "answers", ignore_errors=True)
    (server.folder / "state" / "findings.json").unlink(missing_ok=True)
