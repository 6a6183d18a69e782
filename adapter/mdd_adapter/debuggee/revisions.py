"""How the lines of the source that is running match those of its file, which may be saved anew.

A client counts lines in the file as it is now. If two lines are added at the top during a run,
its breakpoint on line 19 is on the run's line 17, and a stop there is to be shown on line 19.
"""

from __future__ import annotations

import os
from bisect import bisect_right
from dataclasses import dataclass
from difflib import SequenceMatcher

from mdd.base.source import Source, SourceError, read_source


@dataclass(frozen=True, slots=True)
class _Block:
    """Lines of the run's source, from 1, and those that the file has in their place."""

    old: range
    new: range


class Revision:
    def __init__(self, old: str, new: str) -> None:
        before, after = ([line.strip() for line in text.split("\n")] for text in (old, new))
        changes = SequenceMatcher(None, before, after).get_opcodes()
        self._blocks = [
            _Block(range(old_start + 1, old_end + 1), range(new_start + 1, new_end + 1))
            for _, old_start, old_end, new_start, new_end in changes
        ]

    def line_in_file(self, line: int) -> int:
        """For a line that has gone, the nearest to where it was."""
        block = self._blocks[bisect_right(self._blocks, line, key=lambda b: b.old.start) - 1]
        return block.new.start + min(line - block.old.start, max(len(block.new) - 1, 0))

    def line_in_run(self, line: int) -> int | None:
        """None for a line that was added. Lines that were rewritten are paired in order."""
        block = self._blocks[bisect_right(self._blocks, line, key=lambda b: b.new.start) - 1]
        offset = line - block.new.start
        return block.old[offset] if 0 <= offset < len(block.old) else None


@dataclass(frozen=True, slots=True)
class _Reading:
    modified: int
    size: int
    revision: Revision | None


class Revisions:
    def __init__(self) -> None:
        self._readings: dict[Source, _Reading] = {}

    def of(self, source: Source) -> Revision | None:
        """None if the file is as it was, or cannot be read."""
        try:
            status = os.stat(source.path)
            known = self._readings.get(source)
            if not known or (known.modified, known.size) != (status.st_mtime_ns, status.st_size):
                text = read_source(source.path).text
                revision = None if text == source.text else Revision(source.text, text)
                known = _Reading(status.st_mtime_ns, status.st_size, revision)
                self._readings[source] = known
        except (OSError, SourceError):
            return None
        return known.revision
