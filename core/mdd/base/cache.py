"""Files in the user's cache folder. They are an aid and no more: a failed write is ignored."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import zlib
from typing import Any

from mdd.base.files import replace_file


def cache_folder(name: str) -> str:
    root = os.environ.get("MDD_CACHE_DIR")
    if not root:
        import platformdirs

        root = platformdirs.user_cache_dir("mdd", appauthor=False)
    return os.path.join(root, name)


def cache_file_about(folder: str, source_path: str) -> str:
    return os.path.join(cache_folder(folder), digest(os.path.abspath(source_path))[:32])


def digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="surrogatepass")).hexdigest()


def write_atomically(path: str, content: bytes) -> None:
    with contextlib.suppress(OSError):
        os.makedirs(os.path.dirname(path), exist_ok=True)
        replace_file(path, content)


def write_sealed(path: str, value: object, subject: str = "") -> None:
    """As JSON, after a line that ties it to what it is about, and that shows any damage."""
    body = json.dumps(value).encode()
    write_atomically(path, _seal(subject, body) + body)


def read_sealed(path: str, subject: str = "") -> Any:
    """None if the file is missing, damaged or about something else."""
    with contextlib.suppress(OSError), open(path, "rb") as file:
        seal, body = file.readline(), file.read()
        if seal == _seal(subject, body):
            return json.loads(body)
    return None


def _seal(subject: str, body: bytes) -> bytes:
    return f"{subject} {len(body)} {zlib.crc32(body)}\n".encode()


def forget_all_but_latest(folder: str, kept: int) -> None:
    """Remove the entries of a folder that were changed longest ago."""
    with contextlib.suppress(OSError):
        entries = sorted(os.scandir(folder), key=lambda e: -e.stat(follow_symlinks=False).st_mtime)
        for entry in entries[kept:]:
            if entry.is_dir(follow_symlinks=False):
                import shutil

                shutil.rmtree(entry)
            else:
                os.remove(entry)
