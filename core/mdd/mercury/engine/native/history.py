"""Which of a program's procedures were hot in its earlier runs.

The cache has a file for each program, with a line for each. It is only a hint: native code itself
is found by its text.
"""

from __future__ import annotations

import os
from contextlib import suppress

from mdd.base.cache import cache_file_about


class HotHistory:
    def __init__(self, program_path: str) -> None:
        self._path = cache_file_about("hot", program_path)
        self.names: set[str] = set()
        with suppress(OSError, ValueError), open(self._path, encoding="ascii") as file:
            self.names.update(file.read().splitlines())

    def note(self, name: str) -> None:
        """The name is one line of ASCII."""
        if name not in self.names:
            self.names.add(name)
            with suppress(OSError):
                os.makedirs(os.path.dirname(self._path), exist_ok=True)
                with open(self._path, "a", encoding="ascii") as file:
                    file.write(f"{name}\n")
