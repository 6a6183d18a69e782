"""Reads the variables of a `Mercury.options` file, which is a makefile without rules.

    include ../Make.options
    MCFLAGS = --trace-flag audit
    CFLAGS-codec += -I$(TOP)/include

As for `mmc`, every assignment takes effect at once, and the environment overrides the file. What
only a shell or `make` could work out is left out, with a warning.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from mdd.base.source import Diagnostic, Severity, Source, SourceError, Span
from mdd.mercury.project.files import Files, path_key

OPTIONS_FILE = "Mercury.options"

_MOST_CHARACTERS = 5_000_000
"""In all the values of one file, which could otherwise double on every line."""
_MOST_FILES = 100
_LINE = re.compile(r"(?:\\.|[^\n\\])+", re.DOTALL)
_COMMENT = re.compile(r'("[^"]*"|\\.)|#.*', re.DOTALL)
_ASSIGNMENT = re.compile(r"([^\s=]+?)\s*([:+?]?)=(.*)")
_INCLUSION = re.compile(r"(-?)include\s+(.*)")
_REFERENCE = re.compile(
    r"\$(?:\(([^\s$()]*)\)|\{([^\s${}]*)\}|(\w)|(\$))|\$\((?:[^()]|\([^()]*\))*+\)|`[^`]*`"
)


class OptionsFile:
    def __init__(self, path: str, files: Files) -> None:
        self.folder = os.path.dirname(os.path.abspath(path))
        self.warnings: list[Diagnostic] = []
        self._files = files
        self._variables: dict[str, str] = {}
        self._reading: list[str] = []
        self._files_read = 0
        self._characters = 0
        try:
            self._read(path)
        except SourceError as error:
            self._warn(Span(Source(path, ""), 0, 0), str(error))

    def values(self, variable: str, *modules: str) -> Iterator[str]:
        """Those of `CFLAGS`, say, then of `EXTRA_CFLAGS`, then of `CFLAGS-module`."""
        for name in (variable, f"EXTRA_{variable}", *(f"{variable}-{each}" for each in modules)):
            if value := self._value(name):
                yield value

    def _value(self, name: str) -> str:
        return os.environ.get(name) or self._variables.get(name, "")

    def _read(self, path: str) -> None:
        self._files_read += 1
        if path_key(path) in self._reading or self._files_read > _MOST_FILES:
            raise SourceError(f"{path}: includes itself, or more than {_MOST_FILES} files")
        if not self._files.is_file(path):
            raise SourceError(f"{path}: there is no such file")
        source = self._files.read(path)
        self._reading.append(path_key(path))
        for line in _LINE.finditer(source.text):
            text = _COMMENT.sub(r"\1", line[0].replace("\\\n", " ")).strip()
            span = Span(source, *line.span())
            if assignment := _ASSIGNMENT.fullmatch(text):
                name, operator, value = assignment.groups()
                self._assign(self._expanded(name, span), operator, value.strip(), span)
            elif inclusion := _INCLUSION.fullmatch(text):
                for name in self._expanded(inclusion[2], span).split():
                    included = os.path.normpath(os.path.join(os.path.dirname(path), name))
                    self._include(included, span, is_optional=bool(inclusion[1]))
            elif text:
                self._warn(span, "this is neither an assignment nor an `include`")
        self._reading.pop()

    def _include(self, path: str, span: Span, is_optional: bool) -> None:
        try:
            self._read(path)
        except SourceError as error:
            if not is_optional:
                self._warn(span, str(error))

    def _assign(self, name: str, operator: str, value: str, span: Span) -> None:
        if operator != "?" or name not in self._variables:
            before = self._variables.get(name, "") if operator == "+" else ""
            if self._has_room_for(before, span):
                self._variables[name] = f"{before} {self._expanded(value, span)}".strip()

    def _expanded(self, text: str, span: Span) -> str:
        def value(reference: re.Match[str]) -> str:
            if reference.lastindex is None:
                self._warn(span, f"mdd runs nothing in a build file, such as {reference[0]}")
                return ""
            found = reference[4] or self._value(reference[reference.lastindex])
            return found if self._has_room_for(found, span) else ""

        return _REFERENCE.sub(value, text)

    def _has_room_for(self, value: str, span: Span) -> bool:
        if self._characters + len(value) > _MOST_CHARACTERS:
            self._warn(span, f"this passes the limit of {_MOST_CHARACTERS:,} characters")
            return False
        self._characters += len(value)
        return True

    def _warn(self, span: Span, cause: str) -> None:
        message = f"{cause}, so it is left out"
        self.warnings.append(Diagnostic(span, "build-file", message, Severity.WARNING))
