"""mdd installs from a wheel and from a git URL, and then works with only what it declares.

No index is asked: the dependencies are links to those that are installed here.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
OFFLINE = ["--no-index", "--no-build-isolation", "--disable-pip-version-check", "-q"]

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def run(*command, folder=None, stdin="", **variables):
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"} | variables
    done = subprocess.run(
        command, cwd=folder, env=environment, input=stdin, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def link_installed(requirements, folder):
    """These and all that they need in turn."""
    for requirement in map(Requirement, requirements):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            installed = distribution(requirement.name)
            for top in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
                if not (folder / top).exists():
                    (folder / top).symlink_to(installed.locate_file(top))
            link_installed(installed.requires or (), folder)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The source as it is now, committed, so that what git ignores is missing from it."""
    folder = tmp_path_factory.mktemp("repository")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("*.pyc"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *arguments, folder=folder)
    return folder


def wheel_of(repository, folder):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--no-deps", "-w", folder, repository)
    (wheel,) = folder.glob("*-py3-none-any.whl")
    return wheel


def url_of(repository, _):
    return f"git+{repository.as_uri()}"


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in files}


@pytest.mark.parametrize("source_of", [wheel_of, url_of])
def test_an_installation_has_every_file_and_its_commands_work(repository, tmp_path, source_of):
    environment, builder = tmp_path / "an environment", tmp_path / "builder"
    venv.create(environment, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": environment, "platbase": environment})
    scripts, site = Path(paths["scripts"]), Path(paths["purelib"])
    link_installed(PROJECT["project"]["dependencies"], site)
    builder.mkdir()
    link_installed(PROJECT["build-system"]["requires"], builder)
    install = [sys.executable, "-m", "pip", "--python", environment, "install", "--no-compile"]
    run(*install, *OFFLINE, source_of(repository, tmp_path), PYTHONPATH=str(builder))

    for package in map(Path, PACKAGES):
        assert files_in(site / package.name) == files_in(ROOT / package)
    examples = shutil.copytree(ROOT / "examples", tmp_path / "examples")
    answers = (examples / "average.mdb").read_text()
    session = run(scripts / "mdd", "debug", "average.m", folder=examples, stdin=answers)
    assert "The bug is in this clause" in session
    for command in ("mdd-dap", "mdd-lsp"):
        assert PROJECT["project"]["version"] in run(scripts / command, "--version")
    if source_of is wheel_of:
        imports = "import mdd.java.diagnosis, mdd_server.features, mdd_cli.terminal.interactive"
        run(scripts / "python", "-c", imports, folder=tmp_path)
