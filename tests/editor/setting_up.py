"""What the browser tests need: programs on PATH, the built extension, and a workspace."""

import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
VSIX = ROOT / "vscode-extension" / "mdd.vsix"
WITH_MDD = {"mdd.path": str(Path(sys.executable).parent)}
CHROMIUM_OPTIONS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_chromium():
    return next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )


def what_is_missing():
    if shutil.which("code-server") and find_chromium() and VSIX.exists():
        return None
    return (
        "browser tests need code-server and chromium on PATH (`micromamba install -c conda-forge "
        "code-server`, `apt-get install chromium`) and then `python3 tasks.py extension`"
    )


# With MDD_REQUIRE_EDITOR set, as in CI, what is missing is a failure and not a skip.
IN_THE_EDITOR = [
    pytest.mark.xdist_group("editor"),
    pytest.mark.skipif(
        bool(what_is_missing()) and not os.environ.get("MDD_REQUIRE_EDITOR"),
        reason=what_is_missing() or "",
    ),
]


@contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        options = {"executable_path": find_chromium(), "args": CHROMIUM_OPTIONS}
        with playwright.chromium.launch(**options) as browser:
            yield browser


def fill_workspace(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for source in (
        ROOT / "examples",
        ROOT / "examples" / "java",
        Path(__file__).parent / "programs",
    ):
        for file in source.iterdir():
            if file.suffix in (".m", ".java", ".txt"):
                shutil.copy(file, folder)
    return folder
