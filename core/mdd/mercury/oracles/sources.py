"""Loading the programs that oracles run, from a file, a folder or a git revision.

A revision is read from the repository's objects, so the working tree is never touched.
"""

from __future__ import annotations

import os
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import field
from io import BytesIO
from pathlib import Path

from mdd.base.records import immutable
from mdd.base.source import Severity, SourceError, decode_source
from mdd.hunt.dialogue import HuntError
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.program import CheckError, Program
from mdd.mercury.tracer.tracer import Tracer

GIT = "git:"
_ERRORS_SHOWN = 5


@immutable
class Sources:
    path: str
    search_paths: Sequence[str]
    overlay: Mapping[str, str] = field(default_factory=dict)

    def checked(self, role: str) -> Program:
        """`role` is what a message calls the program."""
        try:
            program = Program.load(self.path, self.search_paths, self.overlay)
        except SourceError as error:
            raise HuntError(f"There is no {role}: {error}") from None
        errors = [str(each) for each in program.check() if each.severity is Severity.ERROR]
        if len(errors) > _ERRORS_SHOWN:
            errors[_ERRORS_SHOWN:] = [f"and {len(errors) - _ERRORS_SHOWN} more errors"]
        if errors:
            raise HuntError("\n".join([f"The {role} does not compile:", *errors]))
        return program


def load_reference(tracer: Tracer, name: str, search_paths: Sequence[str] = ()) -> Reference:
    """`name` is a file, a folder or `git:REVISION`."""
    subject, entry = tracer.machine, tracer.entry.routine.head
    path = subject.program.main_module.source.path
    if name.startswith(GIT):
        sources = _sources_at(name.removeprefix(GIT), path, search_paths)
    else:
        file = os.path.join(name, os.path.basename(path)) if os.path.isdir(name) else name
        sources = Sources(file, [os.path.dirname(path), *search_paths])
    program = sources.checked("reference")
    goals = {}
    if entry.predicate.origin is CodeOrigin.GOAL:
        # A goal that only the subject can run costs no more than the questions on its lambdas.
        with suppress(CheckError):
            goals[entry] = program.goal(entry.predicate.span.source.text).head
    return Reference(subject, program, goals)


def _sources_at(revision: str, path: str, search_paths: Sequence[str]) -> Sources:
    """The files of the revision are given paths under `git:REVISION`, which no disk has."""
    folder = Path(path).resolve().parent
    answer = _git(folder, "rev-parse", "--show-toplevel")
    if answer is None:
        raise HuntError(f"There is no reference: {path} is not in a git repository.")
    top = Path(os.fsdecode(answer).rstrip("\r\n")).resolve()
    commit = _git(top, "rev-parse", "--verify", "--quiet", "--end-of-options", revision)
    tree = commit and _git(top, "rev-parse", "--verify", f"{commit.decode().strip()}^{{tree}}")
    if not tree:
        raise HuntError(f"There is no reference: git knows no revision `{revision}'.")
    overlay: dict[str, str] = {}
    folders = []
    for each in (folder, *(Path(each).resolve() for each in search_paths)):
        if each.is_relative_to(top):
            inner = each.relative_to(top)
            each = Path(f"{GIT}{revision}") / inner
            files = _modules_in(top, f"{tree.decode().strip()}:{'/'.join(inner.parts)}")
            overlay |= {str(each / name): text for name, text in files.items()}
        folders.append(str(each))
    main = os.path.join(folders[0], Path(path).resolve().name)
    if main not in overlay:
        raise HuntError(f"There is no reference: the revision `{revision}' has no {path}.")
    return Sources(main, folders[1:], overlay)


def _modules_in(top: Path, tree: str) -> dict[str, str]:
    listing = _git(top, "ls-tree", "-z", tree) or b""
    entries = (entry.partition(b"\t") for entry in listing.split(b"\0"))
    blobs = {
        os.fsdecode(name): about.split()[2]
        for about, _, name in entries
        if name.endswith(b".m") and about.split()[1] == b"blob"
    }
    batch = _git(top, "cat-file", "--batch", stdin=b"".join(b"%s\n" % b for b in blobs.values()))
    texts, contents = {}, BytesIO(batch or b"")
    for name in blobs:
        match contents.readline().split():
            case [_, b"blob", size]:
                with suppress(UnicodeDecodeError):
                    texts[name] = decode_source(contents.read(int(size) + 1)[:-1])
    return texts


def _git(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes | None:
    """What the command prints, or None if it fails."""
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, input=stdin, capture_output=True, check=False
        )
    except (OSError, ValueError) as error:
        raise HuntError(f"There is no reference: git cannot be run: {error}") from None
    return done.stdout if done.returncode == 0 else None
