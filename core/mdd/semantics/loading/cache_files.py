"""Files in the user's cache folder. They are an aid and no more: a failed write is ignored."""

from __future__ import annotations

import contextlib
import os


def cache_folder(name: str) -> str:
    root = os.environ.get("MDD_CACHE_DIR")
    if not root:
        import platformdirs

        root = platformdirs.user_cache_dir("mdd", appauthor=False)
    return os.path.join(root, name)


def write_atomically(path: str, content: bytes) -> None:
    temporary = f"{path}.{os.urandom(6).hex()}"
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(temporary, "wb") as file:
            file.write(content)
        os.replace(temporary, path)
    except OSError:
        with contextlib.suppress(OSError):
            os.remove(temporary)
