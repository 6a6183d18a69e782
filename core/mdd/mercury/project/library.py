"""The files of mdd's own standard library."""

from __future__ import annotations

import os
import re
from functools import cache

from mdd.base.source import read_source

LIBRARY_FOLDER = os.path.join(
    os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "library"
)
_HIDDEN = re.compile(r"%[^\n]*|:- implementation\..*?(?::- interface\.|\Z)", re.DOTALL)


@cache
def is_in_library(path: str) -> bool:
    return os.path.realpath(os.path.dirname(path)) == os.path.realpath(LIBRARY_FOLDER)


def is_library_module(name: str) -> bool:
    return os.path.isfile(library_path(name))


def library_path(name: str) -> str:
    return os.path.join(LIBRARY_FOLDER, f"{name}.m")


def library_module_names() -> list[str]:
    files = sorted(name for name in os.listdir(LIBRARY_FOLDER) if name.endswith(".m"))
    return [name.removesuffix(".m") for name in files]


def library_modules_mentioning(name: str) -> list[str]:
    """Those that may export a name. This takes far less time than reading their outlines."""
    mention = re.compile(rf"{re.escape(name)}(?<!\w{re.escape(name)})(?!\w)")
    return [module for module, text in _library_interfaces().items() if mention.search(text)]


@cache
def _library_interfaces() -> dict[str, str]:
    sources = {name: read_source(library_path(name)) for name in library_module_names()}
    return {name: _HIDDEN.sub("", source.text) for name, source in sources.items()}
