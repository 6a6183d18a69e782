"""Questions to git. Each only reads: the working tree and the index are never touched."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from io import BytesIO
from typing import NamedTuple

from boltons.iterutils import chunked_iter

from mdd.base.records import immutable

_BLOBS_AT_ONCE = 200


class RepositoryError(Exception):
    """The message completes a sentence, and has no full stop."""


class TrackedKind(Enum):
    """The values are the first digits of git's modes."""

    FILE = b"10"
    LINK = b"12"
    FOLDER = b"04"
    SUBMODULE = b"16"


class Tracked(NamedTuple):
    """What a revision has at one path."""

    kind: TrackedKind
    object_name: str
    size: int


@immutable
class Commit:
    name: str
    subject: str


@immutable
class Repository:
    top: str
    """Its working tree, with no link in the path."""

    @staticmethod
    def around(folder: str) -> Repository | None:
        answer = Repository(folder)._ask("rev-parse", "--show-toplevel")
        return Repository(os.path.realpath(os.fsdecode(answer).rstrip("\r\n"))) if answer else None

    def object_named(self, revision: str, kind: str) -> str | None:
        """The full name of the `tree` or the `commit` that a revision means."""
        found = self._ask("rev-parse", "--verify", "--quiet", "--end-of-options", revision)
        found = found and self._ask("rev-parse", "--verify", f"{found.decode().strip()}^{{{kind}}}")
        return found.decode().strip() if found else None

    def contents(self, tree: str) -> dict[str, Tracked]:
        """All that a tree holds, by absolute path."""
        contents = {}
        rows = self._ask("ls-tree", "-r", "-t", "--long", "--full-tree", "-z", tree) or b""
        for row in rows.split(b"\0")[:-1]:
            about, _, inner = row.partition(b"\t")
            mode, _, name, size = about.split()
            path = os.path.join(self.top, *os.fsdecode(inner).split("/"))
            length = int(size) if size.isdigit() else 0
            contents[path] = Tracked(TrackedKind(mode[:2]), name.decode(), length)
        return contents

    def blobs(self, names: Iterable[str]) -> Iterator[bytes | None]:
        """None for one that this clone lacks."""
        for some in chunked_iter(names, _BLOBS_AT_ONCE):
            request = "".join(f"{name}\n" for name in some).encode()
            answer = BytesIO(self._ask("cat-file", "--batch", stdin=request) or b"")
            for _ in some:
                match answer.readline().split():
                    case [_, b"blob", size]:
                        yield answer.read(int(size) + 1)[:-1]
                    case _:
                        yield None

    def tracks_now(self, path: str) -> bool:
        return bool(self._ask("ls-files", "--", path))

    def before_last_change(self, commit: str, paths: Sequence[str]) -> Commit | None:
        """The latest ancestor of a commit that has some of these files, but not as it has them."""
        inner = [os.path.relpath(path, self.top).replace(os.sep, "/") for path in paths]
        request = os.fsencode("\n".join([commit, "--", *inner, ""]))
        changed = self._ask("rev-list", "--first-parent", "--max-count=1", "--stdin", stdin=request)
        before = changed and self.object_named(f"{changed.decode().strip()}^", "commit")
        if not before or not self.contents(before).keys() & set(paths):
            return None
        shown = self._ask("log", "--max-count=1", "--no-show-signature", "--format=%h %s", before)
        name, _, subject = (shown or b"").decode(errors="replace").strip().partition(" ")
        return Commit(name or before, subject)

    def _ask(self, *arguments: str, stdin: bytes = b"") -> bytes | None:
        """What the command prints, or None if it fails."""
        command = ["git", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(
                command, cwd=self.top, input=stdin, capture_output=True, check=False
            )
        except (OSError, ValueError) as error:
            raise RepositoryError(f"git cannot be run: {error}") from None
        return done.stdout if done.returncode == 0 else None
