"""Reads what gcc, clang and their linkers print."""

from __future__ import annotations

import re

from mdd.base.records import entity

_MESSAGE = re.compile(r"(.+?):(\d+):(?:\d+:)? (fatal error|error|warning|note): (.*)")
_INCLUDED_FROM = re.compile(r"(?:In file included)?\s+from (?:\./)?unit\.c:(\d+)")
_MISSING_HEADER = re.compile(r"(.+): No such file or directory|'(.+)' file not found")
_UNKNOWN_NAME = re.compile(
    r"'(\w+)' undeclared"
    r"|(?:declaration of function|undeclared \w+|undeclared library function|type name) '(\w+)'"
)
_UNDEFINED = re.compile(
    r"undefined reference to [`'](\w+)'|undefined (?:hidden )?symbol: _?(\w+)"
    r'|"_(\w+)", referenced'
)
_MISSING_LIBRARY = re.compile(
    r"(?:cannot find|not found for) -l([^\s:]+)|library ['\"](.+?)['\"] (?:not found|using str)"
)


@entity
class CompilerError:
    message: str
    line: int | None
    """In the unit that was compiled, from 1."""
    elsewhere: str | None
    """The file and line, if it is in a header."""

    @property
    def missing_header(self) -> str | None:
        match = _MISSING_HEADER.fullmatch(self.message)
        return match[1] or match[2] if match else None

    @property
    def looks_inside_a_word(self) -> bool:
        return bool(
            re.match(r"(?:.* of '->' \(have|member reference type) 'MR_Word'", self.message)
        )

    @property
    def unknown_name(self) -> str | None:
        match = _UNKNOWN_NAME.search(self.message)
        return match[1] or match[2] if match else None


def errors_in(output: str) -> list[CompilerError]:
    """One in a macro counts as being where the macro is used."""
    errors: list[CompilerError] = []
    latest, including_line = None, None
    for text in output.splitlines():
        if match := _INCLUDED_FROM.match(text):
            including_line = int(match[1])
        elif match := _MESSAGE.fullmatch(text):
            path, line, severity, message = match.groups()
            is_in_unit = path.removeprefix("./") == "unit.c"
            if severity.endswith("error"):
                message = re.sub(r" \[-W[^]]*\]$", "", message)
                latest = (
                    CompilerError(message, int(line), None)
                    if is_in_unit
                    else CompilerError(message, including_line, f"{path}:{line}")
                )
                errors.append(latest)
            elif severity == "warning":
                latest = None
            elif latest and is_in_unit and message.startswith("in expansion of macro"):
                latest.line, latest.elsewhere = int(line), None
    return errors


def missing_libraries(output: str) -> list[str]:
    """As the flags that name them."""
    return [f"-l{''.join(groups)}" for groups in _MISSING_LIBRARY.findall(output)]


def undefined_names(output: str) -> list[str]:
    return list(dict.fromkeys("".join(groups) for groups in _UNDEFINED.findall(output)))
