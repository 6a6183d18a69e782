"""What the variables of `Mercury.options` mean for one module: folders, trace flags and C flags."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from mdd.base.records import immutable
from mdd.base.source import SourceError
from mdd.mercury.project.files import Files
from mdd.mercury.project.options_file import OptionsFile

_SEARCH = ("-I", "--search-directory", "--search-lib-files-dir", "--search-library-files-directory")
_C_FLAG_FOR = {
    **dict.fromkeys(("--c-include-directory", "--c-include-dir"), "-I"),
    **dict.fromkeys(("-l", "--library"), "-l"),
    **dict.fromkeys(("-L", "--library-directory"), "-L"),
    **dict.fromkeys(("-R", "--runtime-library-directory"), "-Wl,-rpath,"),
}
_FLAG_FILES = ("--flags", "--flags-file")
_WITH_A_VALUE = (
    *(*_SEARCH, *_C_FLAG_FOR, *_FLAG_FILES, "--trace-flag", "--link-object"),
    *("--cflags", "--cflag", "--ld-flags", "--ld-flag"),
)
_BEFORE_A_HEADER_FOLDER = ("-I", "-iquote", "-isystem", "-idirafter")
_BEFORE_A_PATH = (*_BEFORE_A_HEADER_FOLDER, "-include", "-L", "-Wl,-rpath,")
_LINKED_FILES = (".o", ".a", ".so", ".dylib", ".lib", ".obj")


@immutable
class COptions:
    """How to build a module's C. Every path is absolute."""

    compile_flags: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()
    objects: tuple[str, ...] = ()
    header_roots: tuple[str, ...] = ()
    """The folders beneath which to search for a header that the flags do not lead to."""


class BuildOptions:
    """`modules` are those whose own variables count: this one, and the program's main module."""

    def __init__(self, file: OptionsFile, modules: Sequence[str], files: Files) -> None:
        self._file = file
        self._modules = modules
        self._files = files
        self._flags = list(self._mmc_flags(_words(file.values("MCFLAGS", modules[0]))))

    @property
    def search_folders(self) -> list[str]:
        return [self._path(folder) for folder in self._given(*_SEARCH)]

    @property
    def trace_flags(self) -> list[str]:
        return self._given("--trace-flag")

    @property
    def compile_flags(self) -> list[str]:
        words = _words([*self._file.values("CFLAGS", self._modules[0]), *self._given("--cflags")])
        return list(self._anchored([*words, *self._given("--cflag"), *self._as_c_flags("-I")]))

    @property
    def link_flags(self) -> list[str]:
        words = [*_words(self._given("--ld-flags")), *self._given("--ld-flag")]
        words += self._as_c_flags("-L", "-Wl,-rpath,", "-l")
        for variable in ("LDFLAGS", "MLLIBS"):
            words += _words(self._file.values(variable, *self._modules))
        for flag, value in self._mmc_flags(_words(self._file.values("MLFLAGS", *self._modules))):
            words += [_C_FLAG_FOR[flag] + value] if flag in _C_FLAG_FOR else []
        return list(self._anchored(words))

    @property
    def objects(self) -> list[str]:
        names = _words(self._file.values("MLOBJS", *self._modules)) + self._given("--link-object")
        return [self._object(self._path(name)) for name in names]

    def _object(self, path: str) -> str:
        """An earlier version's object is named where its own C source is."""
        places = self._files.on_disk(path)
        sources = (each for each in places if os.path.isfile(f"{os.path.splitext(each)[0]}.c"))
        return next(sources, places[-1])

    def _given(self, *flags: str) -> list[str]:
        return [value for flag, value in self._flags if flag in flags]

    def _as_c_flags(self, *wanted: str) -> list[str]:
        return [
            _C_FLAG_FOR[flag] + value
            for flag, value in self._flags
            if _C_FLAG_FOR.get(flag) in wanted
        ]

    def _mmc_flags(self, words: list[str], may_nest: bool = True) -> Iterator[tuple[str, str]]:
        """Each flag that matters here, with its value, however the two were joined."""
        remaining = iter(words)
        for word in remaining:
            is_long = word.startswith("--")
            flag, value = word.partition("=")[::2] if is_long else (word[:2], word[2:])
            if flag in _WITH_A_VALUE and (value := value or next(remaining, "")):
                yield flag, value
                if flag in _FLAG_FILES and may_nest and self._files.is_file(self._path(value)):
                    with suppress(SourceError):
                        text = self._files.read(self._path(value)).text
                        yield from self._mmc_flags(_words(text.split("\n")), may_nest=False)

    def _anchored(self, words: list[str]) -> Iterator[str]:
        """The flags of a C compiler, made to work in any current folder."""
        remaining = iter(words)
        for word in remaining:
            flag = next((each for each in _BEFORE_A_PATH if word.startswith(each)), None)
            if flag is None:
                is_file = word.endswith(_LINKED_FILES) and not word.startswith("-")
                yield self._path(word) if is_file else word
                continue
            path = self._path(word.removeprefix(flag) or next(remaining, ""))
            places = self._files.on_disk(path) if flag in _BEFORE_A_HEADER_FOLDER else [path]
            yield from (flag + place for place in places)

    def _path(self, written: str) -> str:
        return os.path.normpath(os.path.join(self._file.folder, written))


def _words(values: Iterable[str]) -> list[str]:
    words = []
    for value in values:
        try:
            words += shlex.split(value, comments=True)
        except ValueError:
            words += value.split()
    return [word for word in words if "\0" not in word]
