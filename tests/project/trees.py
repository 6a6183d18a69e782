"""Small projects on disk, written from a table of paths and texts."""

import subprocess

from mdd.mercury.semantics.program import Program


def module(name, *imports, body=""):
    lines = [f":- module {name}.", ":- interface.", *(f":- import_module {i}." for i in imports)]
    return "\n".join([*lines, body, ""])


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def repository(root, files):
    """It only looks like one."""
    return write(root, {".git/HEAD": "", **files})


def git(root, *arguments):
    settings = ["user.name=Test", "user.email=test@example.org", "protocol.file.allow=always"]
    command = ["git", *(word for each in settings for word in ("-c", each)), *arguments]
    return subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stdout


def commit(root, files, message="Change"):
    write(root, files)
    git(root, "init")
    git(root, "add", "--all")
    git(root, "commit", "-m", message)


def places(program, root):
    """The file of each module but the main one."""
    assert [str(each) for each in program.check()] == []
    paths = {each.name: each.source.path for each in program.user_modules[1:]}
    return {name: path.removeprefix(f"{root}/") for name, path in paths.items()}


def found(root, main, search_paths=(), workspace=None):
    folders = [root / each for each in search_paths]
    return places(Program.load(root / main, folders, workspace=workspace), root)
