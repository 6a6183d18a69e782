"""Sharing files safely: no reader sees half a file, writers take turns, a protocol has its own."""

from __future__ import annotations

import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

PRIVATE = 0o600
"""What mdd writes may hold the program's data, so only its owner may read it."""
_SECONDS_TO_WAIT = 30


def replace_file(path: str | Path, content: bytes, permissions: int = PRIVATE) -> None:
    from boltons.fileutils import atomic_save

    temporary = f".{os.path.basename(path)}.{os.urandom(4).hex()}.tmp"
    with atomic_save(str(path), part_file=temporary, file_perms=permissions) as file:
        assert file is not None
        file.write(content)


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Wait for other writers of the file, and clear away what any that was killed has left."""
    from filelock import FileLock

    with FileLock(path.with_name(f".{path.name}.lock"), _SECONDS_TO_WAIT, mode=PRIVATE):
        for stale in path.parent.glob(f".{glob.escape(path.name)}.{'[0-9a-f]' * 8}.tmp"):
            stale.unlink(missing_ok=True)
        yield


def private_streams() -> tuple[BinaryIO, BinaryIO]:
    """Move a protocol off the standard streams. A program can open them by name and a solver may
    print; on Windows, loading one can wait for ever while another thread reads standard input."""
    requests, responses = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, responses
