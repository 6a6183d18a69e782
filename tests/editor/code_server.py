"""A real VS Code, served on the loopback address, with the built extension installed in it."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

SETTINGS = {
    "chat.disableAIFeatures": True,
    "debug.openDebug": "neverOpen",
    "editor.cursorBlinking": "solid",
    "editor.minimap.enabled": False,
    "extensions.autoCheckUpdates": False,
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "git.enabled": False,
    "remote.autoForwardPorts": False,
    "security.workspace.trust.enabled": False,
    "telemetry.telemetryLevel": "off",
    "workbench.reduceMotion": "on",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
    "workbench.welcomePage.walkthroughs.openOnInstall": False,
}
SECONDS_TO_START = 90


class CodeServer:
    """Its PATH has no mdd, so that each test decides by a setting whether mdd is found."""

    def __init__(self, program, folder, vsix, variables):
        self.folder = folder
        self._user = folder / "user"
        self._command = [program, "--user-data-dir", self._user]
        self._command += ["--extensions-dir", folder / "extensions"]
        # code-server runs on the first `node` that it finds, and needs the one beside it.
        searched = [os.path.dirname(program), *os.environ["PATH"].split(os.pathsep)]
        self._environment = os.environ | variables
        self._environment |= {
            "PATH": os.pathsep.join(p for p in searched if not shutil.which("mdd-dap", path=p)),
            "EXTENSIONS_GALLERY": "{}",
            "MDD_STATE_DIR": str(folder / "state"),
            "XDG_CONFIG_HOME": str(folder / "config"),
            "XDG_DATA_HOME": str(folder / "data"),
        }
        self._vsix = vsix

    def __enter__(self):
        install = [*self._command, "--install-extension", self._vsix]
        subprocess.run(install, env=self._environment, check=True, capture_output=True)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            address = f"127.0.0.1:{probe.getsockname()[1]}"
        self.url = f"http://{address}"
        options = ["--bind-addr", address, "--auth", "none"]
        options += ["--disable-telemetry", "--disable-update-check", "--disable-proxy"]
        with (self.folder / "server.log").open("w") as log:
            self._process = subprocess.Popen(
                [*self._command, *options],
                env=self._environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            self._wait_until_healthy()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def configure(self, settings):
        """Paths of programs are the machine's settings, and all others are the user's."""
        for scope in ("User", "Machine"):
            (self._user / scope).mkdir(parents=True, exist_ok=True)
            (self._user / scope / "settings.json").write_text(json.dumps(SETTINGS | settings))

    @property
    def storage(self) -> Path:
        """The extension's own."""
        return self._user / "User" / "globalStorage" / "mercury-dd.mdd"

    def _wait_until_healthy(self):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + SECONDS_TO_START
        while time.monotonic() < deadline and self._process.poll() is None:
            with suppress(OSError), direct.open(f"{self.url}/healthz", timeout=5):
                return
            time.sleep(0.2)
        raise RuntimeError(f"code-server did not start; see {self.folder / 'server.log'}")
