"""The primitives of `dir`."""

from __future__ import annotations

import os

from mdd.mercury.engine.primitives.io_results import attempt, obtain
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.values.layout import Value, make_list

PATHS = os.path


@primitive("func dir.directory_separator/0")
def directory_separator() -> str:
    return PATHS.sep


@primitive("pred dir.take_apart/3")
def take_apart(path: str) -> tuple[str, Value]:
    drive, rest = PATHS.splitdrive(path.replace("/", PATHS.sep))
    root = drive + PATHS.sep if rest.startswith(PATHS.sep) else drive
    return root, make_list([name for name in rest.split(PATHS.sep) if name])


@primitive("pred dir.current_directory/3")
def current_directory() -> Value:
    return obtain("dir.current_directory failed: ", os.getcwd)


@primitive("pred dir.make_directory/4")
def make_directory(path: str) -> Value:
    return attempt("cannot create directory: ", lambda: os.makedirs(path, exist_ok=True))


@primitive("pred dir.make_single_directory/4")
def make_single_directory(path: str) -> Value:
    return attempt("cannot create directory: ", lambda: os.mkdir(path))


@primitive("pred dir.list_directory/4")
def list_directory(path: str) -> Value:
    return obtain(
        "cannot open directory: ",
        lambda: (make_list(os.listdir(path)), os.path.realpath(path)),
    )
