"""Finds the project's own headers, and stands in for those of Mercury's runtime system."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from mdd.base.cache import digest, write_atomically
from mdd.base.source import Diagnostic, SourceError, read_source
from mdd.mercury.engine.foreign.building.fragments import Fragment, fragments_of_file
from mdd.mercury.engine.foreign.building.messages import Fault
from mdd.mercury.engine.toolchain import folder_of_builds

_OF_THE_RUNTIME = re.compile(r"mercury\w*\.h|gc\.h")
_GENERATED = re.compile(r"([\w.]+)\.mi?h")


class ProjectHeaders:
    """Every header under some folders. They are listed only if one is not where the flags say."""

    def __init__(self, roots: Sequence[str]) -> None:
        self._roots = roots

    @cached_property
    def _by_root(self) -> list[list[str]]:
        return [list(_headers_under(root)) for root in self._roots]

    def named(self, name: str) -> list[str]:
        ending = os.sep + os.path.normpath(name)
        found = ([path for path in paths if path.endswith(ending)] for paths in self._by_root)
        return next(filter(None, found), [])


def _headers_under(root: str) -> Iterable[str]:
    for folder, subfolders, files in os.walk(root):
        subfolders[:] = sorted(
            each
            for each in subfolders
            if each[0] != "." and each not in ("Mercury", "node_modules")
        )
        if "mercury_imp.h" not in files:
            yield from (os.path.join(folder, name) for name in files if name.endswith(".h"))


class Includes:
    """What some fragments include, directly or not."""

    def __init__(self, flags: Sequence[str], project: ProjectHeaders) -> None:
        self._project = project
        self._folders = _include_folders(flags)
        self._found_folders: list[str] = []
        self._stand_ins: set[str] = set()
        self.files: dict[str, list[Fragment]] = {}
        self.modules: list[str] = []
        """Those whose `.mh` is included."""
        self.ambiguous: dict[str, Diagnostic] = {}

    def add_folders_of(self, flags: Sequence[str]) -> None:
        """For the declarations of another module, which may be in another folder."""
        known = (*self._folders, *self._found_folders)
        self._found_folders += [each for each in _include_folders(flags) if each not in known]

    def follow(self, fragments: Iterable[Fragment], beside: Sequence[str] = ()) -> None:
        for fragment in fragments:
            path = self._path_of(fragment, beside)
            if path is not None and path not in self.files:
                self.files[path] = []
                with suppress(SourceError):
                    self.files[path] = fragments_of_file(read_source(path))
                self.follow(self.files[path], [os.path.dirname(path)])

    def _path_of(self, fragment: Fragment, beside: Sequence[str]) -> str | None:
        if (name := fragment.included) is None:
            return None
        if generated := _GENERATED.fullmatch(name):
            self._stand_ins.add(name)
            self.modules.append(generated[1])
            return None
        for folder in (*beside, *self._folders, *self._found_folders):
            is_runtime = os.path.exists(os.path.join(folder, "mercury_imp.h"))
            if os.path.isfile(path := os.path.join(folder, name)) and not is_runtime:
                return os.path.normpath(path)
        candidates = self._project.named(name) if f'"{name}"' in fragment.text else []
        if len(candidates) == 1:
            self._found_folders.append(candidates[0].removesuffix(os.path.normpath(name)))
            return candidates[0]
        if candidates:
            fields = {"name": name, "first": candidates[0], "second": candidates[1]}
            self.ambiguous[name] = Fault.C_HEADER_AMBIGUOUS.at(fragment.place(0), **fields)
        elif _OF_THE_RUNTIME.fullmatch(name):
            self._stand_ins.add(name)
        return None

    def flags(self) -> list[str]:
        """To go before the project's. What the stand-ins would declare is in every unit."""
        flags = [flag for folder in self._found_folders for flag in ("-iquote", folder)]
        if self._stand_ins:
            folder = os.path.join(
                folder_of_builds(), f"headers-{digest(*sorted(self._stand_ins))[:16]}"
            )
            for name in self._stand_ins:
                if not os.path.exists(path := os.path.join(folder, name)):
                    write_atomically(path, b"")
            flags.append(f"-I{folder}")
        return flags


def _include_folders(flags: Sequence[str]) -> list[str]:
    apart = [b for a, b in zip(flags, flags[1:], strict=False) if a in ("-I", "-iquote")]
    return [*(flag[2:] for flag in flags if flag.startswith("-I") and flag[2:]), *apart]
