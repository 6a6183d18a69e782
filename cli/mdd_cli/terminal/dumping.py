"""The commands that give a whole term to another tool: `dump`, `open` and `grep`."""

from __future__ import annotations

import os
import re
import shlex
import tempfile
from collections.abc import Callable, Iterator, Sequence

from mdd.base.command_lines import Arguments, UsageError
from mdd.base.errors import UserError
from mdd.base.records import immutable
from mdd.terms.term import Term, size_up_to
from mdd_cli.terminal.commands import command
from mdd_cli.terminal.inspection import GROUP
from mdd_cli.terminal.own_files import write_own_file
from mdd_cli.terminal.session import Session
from mdd_cli.terminal.shell import run_in_shell
from mdd_cli.terminal.terms import named_term

_MOST_INDENTATION = 200
_PRETTY_WIDTH = 78


@immutable
class _Layout:
    """The lines before and after a term's parts. A term without parts has only the first."""

    opening: str
    parts: Sequence[Term] = ()
    closing: str = ""
    separator: str = ""


def _plain(term: Term) -> _Layout:
    if not term.arguments:
        return _Layout(term.written())
    if term.is_linked:
        return _Layout("[", [part.term for part in term.parts()], "]", ",")
    opening, closing = term.held.brackets
    return _Layout(opening, term.arguments, closing, ",")


def _pretty(term: Term) -> _Layout:
    if size_up_to(term, _PRETTY_WIDTH) < _PRETTY_WIDTH and len(term.written()) <= _PRETTY_WIDTH:
        return _Layout(term.written())
    return _plain(term)


def _xml(term: Term) -> _Layout:
    from xml.sax.saxutils import quoteattr

    attributes = f"functor={quoteattr(term.functor)} type={quoteattr(term.type_name)}"
    if not term.arguments:
        return _Layout(f"<term {attributes}/>")
    return _Layout(f"<term {attributes}>", _plain(term).parts, "</term>")


def _lines(session: Session, whole: Term, lay_out: Callable[[Term], _Layout]) -> Iterator[str]:
    waiting: list[tuple[int, Term | str, str]] = [(0, whole, "")]
    while waiting:
        session.screen.abandon_if_interrupted()
        depth, item, after = waiting.pop()
        layout = _Layout(item) if isinstance(item, str) else lay_out(item)
        yield " " * min(depth, _MOST_INDENTATION) + layout.opening + after * (not layout.parts)
        if layout.parts:
            *others, last = layout.parts
            waiting += [(depth, layout.closing, after), (depth + 1, last, "")]
            waiting += [(depth + 1, part, layout.separator) for part in reversed(others)]


@command(
    GROUP,
    "dump [-pqx] VARIABLE[PATH] | goal | exception  FILE",
    "p prettyprint",
    "q quiet",
    "x xml",
)
def dump(session: Session, arguments: Arguments) -> None:
    """Write all of a term to a file, a functor to a line. -p keeps small subterms on one line, -x
    writes XML, and -q says nothing. A file is replaced only if `dump' or `save' wrote it.
    Example: dump Tree tree.txt"""
    if len(arguments.words) < 2:
        raise UsageError
    *name, file = arguments.words
    options = arguments.options
    lay_out = _xml if "x" in options else _pretty if "p" in options else _plain
    write_own_file(file, "\n".join([*_lines(session, named_term(session, name), lay_out), ""]))
    if "q" not in options:
        session.screen.say(f"Dumped {' '.join(name)} to {file}")


@command(GROUP, "open VARIABLE[PATH] | goal | exception")
def open_(session: Session, arguments: Arguments) -> None:
    """Show all of a term in the editor that EDITOR names. A script gets it printed.
    Example: open Tree"""
    lines = _lines(session, named_term(session, arguments.words), _plain)
    if not session.screen.is_interactive:
        session.screen.say_all(lines)
        return
    with tempfile.TemporaryDirectory() as folder:
        with open(
            path := os.path.join(folder, "term"), "w", encoding="utf-8", errors="replace"
        ) as file:
            file.writelines(f"{line}\n" for line in lines)
        editor, quoted = ("notepad", f'"{path}"') if os.name == "nt" else ("vi", shlex.quote(path))
        run_in_shell(session, f"{os.environ.get('EDITOR') or editor} {quoted}")


@command(GROUP, "grep PATTERN VARIABLE[PATH] | goal | exception")
def grep(session: Session, arguments: Arguments) -> None:
    """Print the lines of a term's dump that match a regular expression.
    Example: grep pear Stock"""
    if len(arguments.words) < 2:
        raise UsageError
    try:
        pattern = re.compile(arguments.words[0])
    except re.error as error:
        raise UserError(f"`{arguments.words[0]}' is no regular expression: {error}.") from None
    lines = _lines(session, named_term(session, arguments.words[1:]), _plain)
    session.screen.say_all(filter(pattern.search, lines))
