"""Compiles one unit of C, leaving out each fragment that stands in the way and all that need it."""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate

from mdd.base.source import Diagnostic
from mdd.mercury.engine import toolchain
from mdd.mercury.engine.foreign.building.compiler_output import CompilerError, errors_in
from mdd.mercury.engine.foreign.building.fragments import Fragment, FragmentKind
from mdd.mercury.engine.foreign.building.headers import Includes
from mdd.mercury.engine.foreign.building.messages import Fault

FLAGS = ("-O1", "-fvisibility=hidden", "-fcommon", "-fno-strict-aliasing", "-fwrapv")
_LAST_FLAGS = (
    *("-Wno-error", "-Wno-int-conversion", "-Wno-incompatible-pointer-types"),
    *("-Werror=implicit-function-declaration", "-fno-sanitize=undefined"),
    "-fdiagnostics-color=never",
)
_OPENING = ("if", "ifdef", "ifndef")
_CONDITIONAL = (*_OPENING, "elif", "else", "endif")
_OF_THE_RUNTIME = re.compile(r"(?:MR|ML|GC)_\w+|mercury_\w+")


@cache
def own_c(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


class Unit:
    def __init__(self, fragments: list[Fragment], flags: Sequence[str], includes: Includes) -> None:
        self.fragments = fragments
        self.includes = includes
        kept_flags = [flag for flag in flags if not flag.startswith(("-Werror", "-pedantic"))]
        self._flags = [*FLAGS, *includes.flags(), *kept_flags, *_LAST_FLAGS]
        self.faults: dict[Fragment, Diagnostic] = {}
        """Why each fragment that is left out is."""
        self._missing_header: Diagnostic | None = None
        self.object_path: str | None = None

    @property
    def kept(self) -> list[Fragment]:
        return [each for each in self.fragments if each not in self.faults]

    def compile(self) -> None:
        """Raises `BuildError` if the fault is not in the text."""
        while self.object_path is None and (kept := self.kept):
            texts = [own_c("mercury.h"), *(each.text for each in kept)]
            try:
                self.object_path = toolchain.build_object("\n".join([*texts, ""]), self._flags)
            except toolchain.CompilationError as error:
                first_lines = list(accumulate((text.count("\n") + 1 for text in texts), initial=1))
                self._blame(str(error), kept, first_lines[1:-1])

    def leave_out(self, fragments: Iterable[Fragment], fault: Diagnostic) -> None:
        waiting = list(fragments)
        for fragment in waiting:
            if fragment not in self.faults:
                self.faults[fragment], self.object_path = fault, None
                waiting += [
                    each
                    for each in self.kept
                    if each.mentions & fragment.defines and each.directive not in _CONDITIONAL
                ]

    def do_without_header(self, fault: Diagnostic) -> None:
        """It may have defined any macro, so nothing is kept whose meaning hangs on such a one."""
        self._missing_header = self._missing_header or fault
        known = [*self.fragments, *(f for file in self.includes.files.values() for f in file)]
        macros = {
            name for each in known if each.kind is FragmentKind.MACRO for name in each.defines
        }
        doubts = [False]
        for fragment in self.fragments:
            is_doubtful = any(
                not n.startswith(("_", "MR_")) for n in fragment.tested_macros - macros
            )
            if fragment.directive in _OPENING:
                doubts.append(is_doubtful)
            elif fragment.directive == "elif":
                doubts[-1] |= is_doubtful
            elif fragment.directive == "endif":
                doubts = doubts[:-1] or [False]
            elif fragment.directive != "else" and (is_doubtful or any(doubts)):
                self.leave_out([fragment], fault)

    def _blame(self, output: str, kept: list[Fragment], first_lines: list[int]) -> None:
        """At least one fragment is left out. After an error in a declaration, or where a brace is
        missing, the compiler's other errors may be false."""
        errors = errors_in(output)
        if not errors or (errors[0].line or 0) < first_lines[0]:
            cause = errors[0].message if errors else output
            self.leave_out(kept, Fault.C_ERROR.at(kept[-1].place(0), error=cause))
            return
        for error in errors:
            index = max(0, bisect_right(first_lines, error.line or 0) - 1)
            culprit, line = kept[index], (error.line or 0) - first_lines[index]
            if unbalanced := next((f for f in kept[: index + 1] if not f.is_balanced), None):
                fault = Fault.C_ERROR.at(unbalanced.place(0), error="its braces do not match")
                self.leave_out([unbalanced], fault)
                return
            if error is not errors[0] and culprit.kind is not FragmentKind.ENTRY:
                return
            fault = self._fault(error, culprit, max(line, 0))
            is_hopeless = culprit.directive in (*_CONDITIONAL, "error")
            self.leave_out(kept if is_hopeless else [culprit], fault)
            if culprit.included:
                self.do_without_header(fault)
            if culprit.kind is not FragmentKind.ENTRY:
                return

    def _fault(self, error: CompilerError, culprit: Fragment, line: int) -> Diagnostic:
        place, name = culprit.place(line), error.unknown_name
        if header := error.missing_header:
            missing = Fault.C_HEADER_MISSING.at(place, name=header)
            return self.includes.ambiguous.get(header, missing)
        if name and _OF_THE_RUNTIME.fullmatch(name):
            return Fault.C_RUNTIME_NAME.at(place, name=name)
        if name and self._missing_header:
            return self._missing_header
        if error.looks_inside_a_word:
            return Fault.C_LOOKS_INSIDE.at(place)
        where = f"{error.elsewhere}: " if error.elsewhere else ""
        return Fault.C_ERROR.at(place, error=where + error.message)
