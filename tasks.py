"""Set the project up in .venv, and then do one task. It needs only Python 3.11 or later.

example     find the bug in examples/average.m
test        run the tests; further arguments go to pytest
lint        run ruff, mypy and import-linter, and eslint and tsc on the extension
extension   build vscode-extension/mdd.vsix; it needs Node.js 20 or later
wheels      check that every dependency has a wheel for each Python and system that we support
oldest      like test, but with the oldest release of each dependency that pyproject.toml allows
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
EXTENSION = ROOT / "vscode-extension"
PIP_OPTIONS = ("-q", "--disable-pip-version-check", "--prefer-binary")
PYTEST = ("-m", "pytest", "-n", "auto", "--dist", "loadgroup", "-q", "-rs")
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = {
    "Linux, x86-64": [*(f"manylinux_2_{n}_x86_64" for n in range(17, 29)), "manylinux2014_x86_64"],
    "Linux, ARM": [*(f"manylinux_2_{n}_aarch64" for n in range(17, 29)), "manylinux2014_aarch64"],
    "macOS, x86-64": ["macosx_13_0_x86_64"],
    "macOS, ARM": ["macosx_13_0_arm64"],
    "Windows, x86-64": ["win_amd64"],
    "Windows, ARM": ["win_arm64"],
}


def run(*command: str | Path, folder: Path = ROOT, script: Path | None = None) -> None:
    path = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", "")])
    program = shutil.which(command[0], path=path)
    if program is None:
        sys.exit(f"tasks.py: this task needs `{command[0]}`, which is not on PATH")
    # Without cached bytecode, every start of mdd in the tests takes twice as long.
    variables = os.environ | {"PATH": path, "PYTHONDONTWRITEBYTECODE": ""}
    commands = script.read_bytes() if script else None
    status = subprocess.run([program, *command[1:]], cwd=folder, env=variables, input=commands)
    if status.returncode:
        sys.exit(status.returncode)


def set_up(requirement: str) -> None:
    """Install the project, unless it has been installed so since pyproject.toml last changed."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT} {requirement}".encode()
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if stamp.exists():
        return
    print(f"Installing into {ENVIRONMENT} ...", flush=True)
    if shutil.which("pip", path=SCRIPTS) is None:
        venv.create(ENVIRONMENT, with_pip=True)
    run("python", "-m", "pip", "install", *PIP_OPTIONS, "-e", requirement)
    stamp.touch()


def install_node_packages() -> None:
    if not (EXTENSION / "node_modules").exists():
        run("npm", "ci", "--no-audit", "--no-fund", folder=EXTENSION)


def example(arguments: list[str]) -> None:
    set_up(".")
    run("mdd", "debug", "examples/average.m", *arguments, script=ROOT / "examples/average.mdb")


def test(arguments: list[str]) -> None:
    set_up(".[test]")
    run("python", *PYTEST, *arguments)


def lint(arguments: list[str]) -> None:
    set_up(".[test]")
    run("ruff", "check", *arguments)
    run("ruff", "format", "--check")
    run("mypy")
    run("mypy", "--platform", "win32", "--cache-dir", ".mypy_cache/win32")
    run("lint-imports")
    install_node_packages()
    run("npm", "run", "lint", folder=EXTENSION)


def extension(arguments: list[str]) -> None:
    set_up(".")
    install_node_packages()
    run("npm", "run", "package", *arguments, folder=EXTENSION)


def dependencies() -> list[str]:
    """Without the limits that hold only on some systems."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [requirement for requirement in project["dependencies"] if ";" not in requirement]


def wheels(arguments: list[str]) -> None:
    set_up(".")
    with tempfile.TemporaryDirectory() as folder:
        download = ["python", "-m", "pip", "download", *PIP_OPTIONS, "--only-binary", ":all:"]
        for system, tags in SYSTEMS.items():
            for version in PYTHONS:
                print(f"Python {version} on {system}", flush=True)
                target = [f"--python-version={version}", *(f"--platform={tag}" for tag in tags)]
                run(*download, *target, "--dest", folder, *dependencies(), *arguments)


def oldest(arguments: list[str]) -> None:
    """Run it with Python 3.11: the oldest releases have no wheels for later ones."""
    environment = ROOT / ".venv-oldest"
    venv.create(environment, with_pip=True, clear=True)
    python = environment / SCRIPTS.name / "python"
    pins = [re.sub(r">=([\d.]+).*", r"==\1", requirement) for requirement in dependencies()]
    run(python, "-m", "pip", "install", *PIP_OPTIONS, "-e", ".[test]", *pins)
    run(python, *PYTEST, *arguments)


def main() -> None:
    tasks = {task.__name__: task for task in (example, test, lint, extension, wheels, oldest)}
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("tasks.py: Python 3.11 or later is needed")
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        print(f"usage: python3 tasks.py TASK\n\n{__doc__}", file=sys.stderr)
        sys.exit(2)
    tasks[sys.argv[1]](sys.argv[2:])


if __name__ == "__main__":
    main()
