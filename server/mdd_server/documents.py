"""The files that are open in the editor."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from pygls import uris

from mdd.base.source import Source
from mdd_server.analysis.files import identity, is_under


class Language(Enum):
    MERCURY = "mercury"
    JAVA = "java"


@dataclass(eq=False)
class Document:
    uri: str
    language: Language
    source: Source
    version: int

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def is_file(self) -> bool:
        return self.uri.startswith("file:")


def path_of(uri: str) -> str:
    """A buffer that is no file gets a path where there is none, beside which nothing is found."""
    if uri.startswith("file:") and (path := uris.to_fs_path(uri)):
        return os.path.abspath(path)
    return os.path.abspath(os.path.join(os.sep, uri.replace("/", "_"), "untitled.m"))


def source_of(path: str, text: str) -> Source:
    """A client that sends a byte order mark counts it as a column, so a space takes its place."""
    return Source(path, f" {text[1:]}" if text.startswith("\ufeff") else text)


class Documents:
    def __init__(self) -> None:
        self.folders: Sequence[str] = ()
        """Those of the workspace."""
        self._by_uri: dict[str, Document] = {}

    def __iter__(self) -> Iterator[Document]:
        return iter(list(self._by_uri.values()))

    def open(self, uri: str, language_id: str, text: str, version: int) -> Document:
        is_java = language_id == Language.JAVA.value or uri.endswith(".java")
        language = Language.JAVA if is_java else Language.MERCURY
        document = Document(uri, language, source_of(path_of(uri), text), version)
        self._by_uri[uri] = document
        return document

    def close(self, uri: str) -> Document | None:
        return self._by_uri.pop(uri, None)

    def get(self, uri: str) -> Document | None:
        return self._by_uri.get(uri)

    def in_language(self, language: Language) -> list[Document]:
        return [document for document in self if document.language is language]

    def at_path(self, path: str) -> Document | None:
        wanted = identity(path)
        return next((document for document in self if identity(document.path) == wanted), None)

    def uri_of(self, path: str) -> str:
        """As the client spells it, though it reaches the workspace by a link or a mapped drive."""
        if document := self.at_path(path):
            return document.uri
        if folder := self.folder_of(path):
            path = os.path.join(folder, os.path.relpath(*map(os.path.realpath, (path, folder))))
        return uris.from_fs_path(path) or path

    def folder_of(self, path: str) -> str | None:
        return next((folder for folder in self.folders if is_under(path, folder)), None)
