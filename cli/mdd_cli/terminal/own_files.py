"""Files that a command writes where the user says. None replaces a file that mdd did not write."""

from __future__ import annotations

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from mdd.base.cache import cache_file_about, write_atomically
from mdd.base.errors import UserError
from mdd.base.files import replace_file


def write_own_file(name: str, text: str) -> None:
    path, content = Path(os.path.realpath(name)), text.encode("utf-8", "backslashreplace")
    seal = Path(cache_file_about("written", str(path)))
    try:
        if path.exists() and not _may_replace(path, seal):
            raise UserError(f"{name} holds something else, and is left as it is.")
        replace_file(path, content)
    except OSError as error:
        raise UserError(f"{name} cannot be written: {error.strerror}.") from None
    write_atomically(str(seal), sha256(content).digest())


def _may_replace(path: Path, seal: Path) -> bool:
    """Whether it is empty, or is still as it was last written here."""
    if not path.is_file() or not os.access(path, os.W_OK):
        return False
    with suppress(FileNotFoundError):
        return path.stat().st_size == 0 or seal.read_bytes() == sha256(path.read_bytes()).digest()
    return False
