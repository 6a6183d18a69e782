"""The one shared library of a program, and what could not be put in it."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property

from mdd.base.source import Diagnostic, SourceError, read_source
from mdd.mercury.engine import toolchain
from mdd.mercury.engine.foreign.building.compiler_output import missing_libraries, undefined_names
from mdd.mercury.engine.foreign.building.footprints import Definitions, Footprint
from mdd.mercury.engine.foreign.building.fragments import FragmentKind, fragments_of_file
from mdd.mercury.engine.foreign.building.headers import Includes, ProjectHeaders
from mdd.mercury.engine.foreign.building.messages import Fault
from mdd.mercury.engine.foreign.building.module_code import (
    EntryKey,
    ModuleCode,
    code_of,
    may_have_c,
)
from mdd.mercury.engine.foreign.building.signatures import decimal_values, types_named_by
from mdd.mercury.engine.foreign.building.units import FLAGS, Unit, own_c
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import TypeDefinition
from mdd.mercury.semantics.program import Program

_LINK_FLAGS = {"darwin": (), "win32": ()}.get(sys.platform, ("-lm", "-Wl,-z,defs"))


class Build:
    """Making one compiles what is not in the cache."""

    def __init__(self, program: Program) -> None:
        self._program = program
        modules = filter(may_have_c, program.user_modules)
        self._codes = {module.name: code_of(program, module) for module in modules}
        self._options = {
            name: program.finder.c_options(name, code.module.source)
            for name, code in self._codes.items()
        }
        roots = dict.fromkeys(r for each in self._options.values() for r in each.header_roots)
        self._headers = ProjectHeaders(list(roots))
        self.entries = {k: e for code in self._codes.values() for k, e in code.entries.items()}
        self.exports = {n: h for code in self._codes.values() for n, h in code.exports.items()}
        self._units: list[Unit] = []
        self._objects: list[str] = []
        self._c_files: set[str] = set()
        self.path: str | None = None
        self.faults: dict[EntryKey, Diagnostic] = {}
        """For each entry that the library lacks, why."""
        try:
            self.path = self._build()
            faults = {f: fault for unit in self._units for f, fault in unit.faults.items()}
            self.faults = {key: faults[f] for key, f in self.entries.items() if f in faults}
        except toolchain.BuildError as error:
            self.give_up(str(error))

    def give_up(self, cause: str) -> None:
        self.path = None
        for key, entry in self.entries.items():
            self.faults[key] = Fault.C_NOT_BUILT.at(entry.place(0), cause=cause)

    def fault_of(self, head: ProcedureHead) -> Diagnostic | None:
        """Why a procedure's C cannot run: a fault of its own, or of a type that it takes."""
        if head in self.faults:
            return self.faults[head]
        for definition in types_named_by(self._program, head):
            if definition.in_c and (fault := self._fault_of_type(definition)):
                return fault
            is_literal = decimal_values(definition) is not None
            if definition.symbol in self.faults and not is_literal:
                return self.faults[definition.symbol]
        return None

    def holds_in_c(self, definition: TypeDefinition) -> bool:
        """Of a type that is defined both in C and in Mercury."""
        heads = (key for key in self.entries if isinstance(key, ProcedureHead))
        is_used = any(definition in types_named_by(self._program, head) for head in heads)
        return is_used and self._fault_of_type(definition) is None

    def _fault_of_type(self, definition: TypeDefinition) -> Diagnostic | None:
        """Clauses that are fallen back on may use the constructors of any type of their module.
        Then all must hold its values as Mercury does."""
        for key, fault in self.faults.items():
            has_clauses = isinstance(key, ProcedureHead) and key.predicate.clauses
            if has_clauses and key in self._codes[definition.symbol.module].entries:
                return fault
        return None

    def footprint(self, key: EntryKey) -> Footprint:
        return self._definitions.footprint(self.entries[key])

    @cached_property
    def _definitions(self) -> Definitions:
        headers = {p: file for unit in self._units for p, file in unit.includes.files.items()}
        files = (*(unit.kept for unit in self._units), *headers.values())
        return Definitions(fragment for file in files for fragment in file)

    def _build(self) -> str:
        toolchain.find_compiler()
        runtime = "".join(map(own_c, ("mercury.h", "support.c", "guard.c")))
        codes = [code for code in self._codes.values() if code.entries or code.definitions]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            own = pool.submit(toolchain.build_object, runtime, (*FLAGS, "-D_GNU_SOURCE"))
            self._units += pool.map(self._compiled_unit, codes)
            self._objects.append(own.result())
        for name, options in self._options.items():
            for path in options.objects:
                if not self._add_c_file(f"{os.path.splitext(path)[0]}.c", name):
                    self._objects += [path] * (os.path.isfile(path) and path not in self._objects)
        return self._link()

    def _compiled_unit(self, code: ModuleCode) -> Unit:
        """The declarations of all that a module imports may clash, so they are the second try."""
        unit = self._unit(code, code.imports)
        imported = [name for name in code.module.scope.imports if name in self._codes]
        if unit.faults and any(self._codes[name].declarations for name in imported):
            wider = self._unit(code, [*code.imports, *imported])
            return min(unit, wider, key=lambda u: sum(e in u.faults for e in code.entries.values()))
        return unit

    def _unit(self, code: ModuleCode, imports: list[str]) -> Unit:
        flags = self._options[code.module.name].compile_flags
        includes = Includes(flags, self._headers)
        includes.follow([*code.declarations, *code.definitions])
        seen = self._visible([*imports, *includes.modules], {code})
        own = [*code.declarations, *(f for each in (*seen, code) for f in each.prototypes)]
        shared = [f for each in seen for f in each.declarations if f not in each.local]
        for each in seen:
            includes.add_folders_of(self._options[each.module.name].compile_flags)
        includes.follow(shared)
        unit = Unit([*shared, *own, *code.definitions, *code.entries.values()], flags, includes)
        for fault in (fault for each in (code, *seen) for fault in each.unreadable):
            unit.do_without_header(fault)
        unit.compile()
        return unit

    def _visible(self, names: Iterable[str], met: set[ModuleCode]) -> list[ModuleCode]:
        """Each after those that it needs."""
        found = []
        for code in filter(None, map(self._codes.get, names)):
            if code not in met:
                met.add(code)
                found += [*self._visible(code.imports, met), code]
        return found

    def _add_c_file(self, path: str, module: str) -> bool:
        """Whether there is such a file."""
        if path not in self._c_files:
            with suppress(SourceError):
                fragments = fragments_of_file(read_source(path))
                flags = [f"-I{os.path.dirname(path)}", *self._options[module].compile_flags]
                includes = Includes(flags, self._headers)
                includes.follow(fragments)
                seen = self._visible(includes.modules, set())
                shared = [f for each in seen for f in each.declarations if f not in each.local]
                prototypes = [f for each in seen for f in each.prototypes]
                self._units.append(Unit([*shared, *prototypes, *fragments], flags, includes))
                self._c_files.add(path)
        return path in self._c_files

    def _link(self) -> str:
        flag_lists = dict.fromkeys(options.link_flags for options in self._options.values())
        flags = [flag for each in flag_lists for flag in each]
        flags += [f"-Wl,-rpath,{flag[2:]}" for flag in flags if flag.startswith("-L")]
        while True:
            for unit in self._units:
                unit.compile()
            objects = [*filter(None, (unit.object_path for unit in self._units)), *self._objects]
            try:
                return toolchain.link_library(objects, [*flags, *_LINK_FLAGS])
            except toolchain.CompilationError as error:
                if absent := set(flags).intersection(missing_libraries(str(error))):
                    flags = [flag for flag in flags if flag not in absent]
                elif not self._mend(undefined_names(str(error))):
                    toolchain.discard(objects)
                    raise

    def _mend(self, undefined: list[str]) -> bool:
        """Add the C file beside a header that declares a name, or else do without what needs it."""
        count = len(self._units)
        for unit in self._units[:count]:
            for path, fragments in unit.includes.files.items():
                if any(each.defines.intersection(undefined) for each in fragments):
                    self._add_c_file(f"{os.path.splitext(path)[0]}.c", next(iter(self._options)))
        return len(self._units) > count or any([self._do_without(name) for name in undefined])  # noqa: C419

    def _do_without(self, name: str) -> bool:
        faults = (f for u in self._units for each, f in u.faults.items() if name in each.defines)
        cause, has_users = next(faults, None), False
        for unit in self._units:
            headers = (each for file in unit.includes.files.values() for each in file)
            names = {name}.union(*(each.defines for each in headers if name in each.mentions))
            for user in unit.kept:
                if user.mentions & names and user.kind is not FragmentKind.PROTOTYPE:
                    line = next((n for n, t in enumerate(user.text.split("\n")) if name in t), 0)
                    fault = cause or Fault.C_NAME_UNDEFINED.at(user.place(line), name=name)
                    unit.leave_out([user], fault)
                    has_users = True
        return has_users
