"""The types and fields that the user never wants to see. They are kept for a program's folder."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from mdd.base.documents import Document, StorageError, read_document, update_document
from mdd.base.errors import UserError
from mdd.base.findings import findings_path

_FORMAT, _VERSION = "mdd-hidden", 1
_NAME = re.compile(r"\w{1,200}")


class HiddenNames(Collection[str]):
    def __init__(self, program: str) -> None:
        self._folder = str(Path(program).resolve().parent)

    @property
    def _path(self) -> Path:
        return findings_path().with_name("hidden.json")

    @cached_property
    def _names(self) -> set[str]:
        with suppress(StorageError):
            return self._names_in(read_document(self._path, _FORMAT, _VERSION))
        return set()

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._names))

    def __len__(self) -> int:
        return len(self._names)

    def change(self, name: str, *, is_hidden: bool) -> str | None:
        """The result is a warning, if the change will not outlast this session."""
        if not _NAME.fullmatch(name):
            raise UserError(f"`{name}' is not the name of a type or a field. Leave out any module.")
        if not is_hidden and name not in self:
            raise UserError(f"`{name}' is not hidden.")

        def changed(names: set[str]) -> set[str]:
            return names | {name} if is_hidden else names - {name}

        def contents_after(document: Document) -> Document:
            names = sorted(changed(self._names_in(document)))
            return {"folders": _folders_in(document) | {self._folder: names}}

        self._names = changed(self._names)
        try:
            with suppress(OSError):
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            update_document(self._path, _FORMAT, _VERSION, contents_after)
        except StorageError as error:
            return f"{self._path}: {error}. This holds only until the debugger ends."
        return None

    def _names_in(self, document: Document) -> set[str]:
        names = _folders_in(document).get(self._folder)
        return {each for each in names if isinstance(each, str)} if type(names) is list else set()


def _folders_in(document: Document) -> dict[str, object]:
    folders = document.get("folders")
    return folders if isinstance(folders, dict) else {}
