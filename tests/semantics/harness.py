"""Reads and runs the checker's test cases, which are the `.test` files under cases/.

    [case an_undefined_type]
    :- type box ---> box(thing).    % E: undefined-type: `thing/0`

    [case two_modules]
    :- module main.
    ...
    [file other.m]
    :- module other.

A case that does not start with `:- module` is the implementation section of a module `main`.
`% E: CODE` expects an error of that code on its line, and `% E: CODE: TEXT` one whose message also
holds TEXT. `% W:` expects a warning. A line may have several. Nothing else may be reported.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from mdd.base.source import Severity
from mdd.mercury.semantics.program import Program

CASES = Path(__file__).parent / "cases"
FOLDER = Path("/nowhere")
"""It is in no project, so a case sees only its own files."""
HEADER = ":- module main. :- interface. :- implementation. "

_EXPECTATION = re.compile(r"% ([EW]): ([\w-]+)(?:: (.*?))?\s*(?=% [EW]: |$)")
_SEVERITIES = {"E": Severity.ERROR, "W": Severity.WARNING}


@dataclass(frozen=True)
class Case:
    name: str
    files: dict[str, str]


@dataclass(frozen=True)
class Expectation:
    file: str
    line: int
    severity: Severity
    code: str
    text: str

    def is_met_by(self, diagnostic):
        place = Path(diagnostic.span.source.path).name, diagnostic.span.line
        return (
            place == (self.file, self.line)
            and (diagnostic.severity, diagnostic.code) == (self.severity, self.code)
            and self.text in diagnostic.message
        )


def load(text, **other_modules):
    """A program from the text of its main module, and of others by name. No file is written."""
    return _load({"main.m": text, **{f"{name}.m": text for name, text in other_modules.items()}})


def _load(files):
    overlay = {str(FOLDER / name): text for name, text in files.items()}
    main = str(FOLDER / "main.m")
    if not overlay[main].lstrip().startswith(":- module"):
        overlay[main] = HEADER + overlay[main]
    return Program.load(main, overlay=overlay)


def read_cases(path):
    _, *parts = re.split(r"^\[case (\w+)\]\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        main, *others = re.split(r"^\[file ([\w.]+)\]\n", body, flags=re.MULTILINE)
        files = {"main.m": main, **dict(zip(others[::2], others[1::2], strict=True))}
        yield Case(f"{path.stem}-{name}", files)


def expectations(case):
    return [
        Expectation(file, number, _SEVERITIES[letter], code, text)
        for file, source in case.files.items()
        for number, line in enumerate(source.split("\n"), start=1)
        for letter, code, text in _EXPECTATION.findall(line)
    ]


def mismatches(case):
    """A line for each diagnostic that was not expected, and for each that did not come."""
    missing, lines = expectations(case), []
    for diagnostic in _load(case.files).check():
        met = next((expected for expected in missing if expected.is_met_by(diagnostic)), None)
        if met:
            missing.remove(met)
        else:
            lines.append(f"unexpected [{diagnostic.code}] {diagnostic}")
    return lines + [f"missing [{e.code}] {e.file}:{e.line}: {e.text}" for e in missing]
