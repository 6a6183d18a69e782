"""Small versioned JSON files, which several processes may read and change at once."""

from __future__ import annotations

import json
import os
import stat
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from mdd.base.files import PRIVATE, replace_file, sole_writer

Field = TypeVar("Field")
Document = dict[str, Any]

MAX_BYTES = 256 * 1024 * 1024
_DEEPEST = 32
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")


class StorageError(Exception):
    """A file cannot be read or written. The message says why, without the file's name."""


class DamagedError(StorageError):
    """It is not JSON, or lacks what its format requires."""


def read_document(path: Path, format_: str, version: int) -> Document:
    """A file that is absent or empty gives an empty document."""
    try:
        if path.exists() and not path.is_file():
            raise StorageError("is not a regular file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise StorageError(f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise StorageError(f"is larger than the limit of {MAX_BYTES >> 20} MB")
    if not data:
        return {}
    try:
        document = json.loads(data) if _is_shallow(data) else None
    except ValueError as error:
        raise DamagedError(f"is damaged, or is not in the format {format_}: {error}") from None
    if not isinstance(document, dict) or document.get("format") != format_:
        raise StorageError(f"is not in the format {format_}")
    found = field(document, "version", int)
    if found > version:
        raise StorageError(f"has version {found} of its format, and this mdd reads up to {version}")
    return document


def _is_shallow(data: bytes) -> bool:
    """The engine lifts the recursion limit, so deep nesting would overflow the parser's stack."""
    bare = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    depth = 0
    for byte in b"".join(bare.split(b'"')[::2]).translate(None, _NOT_BRACKETS):
        depth += 1 if byte in b"[{" else -1
        if depth > _DEEPEST:
            return False
    return True


def field(record: object, name: str, type_: type[Field]) -> Field:
    value = record.get(name) if isinstance(record, dict) else None
    if type(value) is not type_:
        raise DamagedError(f'is damaged: "{name}" is missing or has the wrong type')
    return value


def update_document(
    path: Path, format_: str, version: int, contents_after: Callable[[Document], Document]
) -> None:
    """`contents_after` is given the document as it is now, and no other writer comes in between.
    A file of another kind, or one that is read-only, stays as it is."""
    target = Path(os.path.realpath(path))
    try:
        target.parent.stat()
        permissions = stat.S_IMODE(target.stat().st_mode) if target.exists() else PRIVATE
        if not permissions & stat.S_IWUSR:
            raise StorageError("is read-only")
        read_document(target, format_, version)  # So that no lock is left beside another's file.
        with sole_writer(target):
            contents = contents_after(read_document(target, format_, version))
            text = json.dumps({"format": format_, "version": version, **contents}, indent=1)
            replace_file(target, f"{text}\n".encode(), permissions)
    except OSError as error:
        raise StorageError(f"cannot be written: {error.strerror or error}") from None


def write_document(path: Path, format_: str, version: int, **contents: object) -> None:
    update_document(path, format_, version, lambda _: contents)
