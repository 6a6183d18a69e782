"""Small versioned JSON files, written so that a reader never sees half of one."""

from __future__ import annotations

import json
import os
import secrets
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

Field = TypeVar("Field")
Result = TypeVar("Result")

MAX_BYTES = 256 * 1024 * 1024
_DEEPEST = 32
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_RETRIES = 20 if sys.platform == "win32" else 0
_SECONDS_BETWEEN_TRIES = 0.02


class StorageError(Exception):
    """A file cannot be read or written. The message says why, without the file's name."""


def read_document(path: Path, format_: str, version: int) -> dict[str, Any]:
    try:
        with _patiently(lambda: path.open("rb")) as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise StorageError(f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise StorageError(f"is larger than the limit of {MAX_BYTES >> 20} MB")
    try:
        document = json.loads(data) if _is_shallow(data) else None
    except ValueError as error:
        raise StorageError(f"is damaged: {error}") from None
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


def _patiently(action: Callable[[], Result]) -> Result:
    """Windows refuses to replace a file that is being read, and to read one being replaced."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            return action()
        time.sleep(_SECONDS_BETWEEN_TRIES)
    return action()


def field(record: object, name: str, type_: type[Field]) -> Field:
    value = record.get(name) if isinstance(record, dict) else None
    if type(value) is not type_:
        raise StorageError(f'is damaged: "{name}" is missing or has the wrong type')
    return value


def write_document(path: Path, format_: str, version: int, **contents: object) -> None:
    text = json.dumps({"format": format_, "version": version, **contents}, indent=1) + "\n"
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".{target.name}.{secrets.token_hex(4)}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise StorageError("cannot be written: it is not a regular file")
        with temporary.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, temporary)
        _patiently(lambda: temporary.replace(target))
    except OSError as error:
        raise StorageError(f"cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            temporary.unlink()
