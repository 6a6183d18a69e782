"""How far a program's project reaches: the folders in which its modules may be anywhere."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from itertools import chain, takewhile

from mdd.base.records import immutable
from mdd.mercury.project.files import is_within, path_key

_REPOSITORY_MARKS = (".git", ".hg", ".jj", ".svn")
_PROJECT_FILE = re.compile(
    r"(?:gnu|m)?makefile|mercury\.(?:options|modules)|(?:readme|licen[cs]e|copying)(?:\.\w+)?",
    re.IGNORECASE,
)
_PART_OF_A_PROJECT = ("src", "source", "test", "tests", "samples", "examples", "app", "bin")


@immutable
class Workspace:
    """What a front end adds to the search for modules."""

    folders: tuple[str, ...] = ()
    """Those that an editor has open."""
    way_to_add_a_folder: str = "with `-I DIR`"
    """It completes the advice "name its folder ..."."""
    reference: str | None = None
    """The file or folder of another version of the program, whose modules are not this one's."""

    def is_of_reference(self, path: str, main_folder: str) -> bool:
        if self.reference is None or not os.path.exists(self.reference):
            return False
        is_folder = os.path.isdir(self.reference)
        folder = self.reference if is_folder else os.path.dirname(self.reference)
        return is_within(path, folder) and not is_within(main_folder, folder)


def folder_and_ancestors(folder: str) -> list[str]:
    folders = [os.path.abspath(folder)]
    while (parent := os.path.dirname(folders[-1])) != folders[-1]:
        folders.append(parent)
    return folders


def project_folders(folder: str) -> list[str]:
    """Ever wider folders around a main file's, up to its repository if it has one.

    None is the home folder, the temporary folder or the root of a disk, whose files have nothing
    to do with each other.
    """
    around = list(takewhile(_may_be_a_project, folder_and_ancestors(folder)))
    found = [each for each in around if os.path.basename(each) not in _PART_OF_A_PROJECT][:1]
    found = found or around[-1:]
    really_around = takewhile(_may_be_a_project, folder_and_ancestors(os.path.realpath(folder)))
    if repository := next(filter(_is_repository, chain(around, really_around)), None):
        return [*(each for each in found if is_within(each, repository)), repository]
    if found:
        found += takewhile(_is_marked, around[around.index(found[0]) + 1 :])
    with suppress(OSError):
        found += [current] if (current := os.getcwd()) in around else []
    return found


def _is_repository(folder: str) -> bool:
    return any(os.path.lexists(os.path.join(folder, mark)) for mark in _REPOSITORY_MARKS)


def _may_be_a_project(folder: str) -> bool:
    temporary = (os.environ.get(name, "/tmp") for name in ("TMPDIR", "TEMP"))
    shared = {path_key(each) for each in (os.path.expanduser("~"), "/tmp", "/var/tmp", *temporary)}
    return not any(is_within(each, folder) for each in shared) and os.path.basename(folder) != ""


def _is_marked(folder: str) -> bool:
    try:
        return any(map(_PROJECT_FILE.fullmatch, os.listdir(folder)))
    except OSError:
        return False
