"""The help of the prompts within a search and the browser. It also gives their completions."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.errors import UserError
from mdd.base.records import immutable
from mdd.base.similarity import guessed_command

HELP_WORDS = ("help", "h", "?")


@immutable
class Topic:
    """`usage` has each way to write the command, with commas between them."""

    usage: str
    summary: str
    example: str
    details: str = ""

    @property
    def names(self) -> list[str]:
        return [form.split()[0] for form in self.usage.split(", ")]


@immutable
class HelpTable:
    heading: str
    topics: Sequence[Topic]

    @property
    def names(self) -> list[str]:
        return [name for topic in self.topics for name in topic.names]

    @property
    def words(self) -> list[str]:
        """The names of the commands, without their one-letter forms."""
        return [name for name in self.names if len(name) > 1]

    def lines(self, wanted: Sequence[str] = ()) -> list[str]:
        """The whole table, or all that is known of the commands wanted."""
        if not wanted:
            return [self.heading, *(f"  {each.usage:20}{each.summary}" for each in self.topics)]
        topics = [topic for topic in self.topics if set(topic.names) & set(wanted)]
        if not topics:
            raise UserError(f"There is no command `{wanted[0]}' at this prompt.")
        return [line for topic in topics for line in _description(topic)]

    def not_understood(self, name: str) -> str:
        if usages := [topic.usage for topic in self.topics if name in topic.names]:
            return f"Usage: {'; '.join(usages)}. `help {name}' has an example."
        return f"Unknown command, 'h' for help.{guessed_command(name, self.words)}"


def _description(topic: Topic) -> list[str]:
    body = [f"{topic.summary[0].upper()}{topic.summary[1:]}.", *topic.details.splitlines()]
    return [topic.usage, *(f"    {line}" for line in [*body, f"Example: {topic.example}"])]


_PATHS = """\
A path is argument numbers from 1 or field names, separated by `/'. [0] is the first element of
a list or an array, and [KEY] a value in a map, as in 2["7a"][0]/name.
`before NAME PATH' and `after NAME PATH' lead into the state, as in `after cell#3 2'.
`written [STREAM] LINE:COLUMN' is the value behind a character written, and likewise `read'."""
_PRINTING = (
    Topic(
        "format FORMAT",
        "print terms labelled, flat, pretty, verbose or raw_pretty",
        "format pretty",
    ),
    Topic("depth N, size N", "print terms to this depth, or this many functors", "size 100"),
    Topic("width N, lines N", "the room that a term may take, unless it is flat", "lines 50"),
    Topic("actions N", "list up to this many I/O actions in a question", "actions 50"),
    Topic("params", "show these settings", "params"),
)
_BROWSE = Topic(
    "browse [PATH], b",
    "explore the call, or a part of it",
    "browse 3",
    "Also `browse io N' for an I/O action, and `browse exception'.",
)
_MISSING = Topic(
    "missing TERM",
    "this solution is missing: find the goals that reject it",
    "missing [ash, _, dale]",
    "Give the whole call, or just its outputs. `_' stands for any value.",
)
_QUERY = Topic(
    "query GOAL",
    "run a goal on the arguments, which are A1, A2 and so on",
    "query N = list.length(A1)",
    "It may call the predicates of the call's module, and use any library module.",
)
_REVISING = (
    Topic("undo", "take back the last answer", "undo"),
    Topic("history", "list the answers so far, with their numbers", "history"),
    Topic("back N", "take back answer N, and all after it", "back 1"),
)
_HELP = Topic("help [COMMAND], h", "describe a command, with an example", "help mark")

QUESTION_HELP = HelpTable(
    "Is what you see what the program is meant to do?",
    (
        Topic("yes, y", "it is right for these inputs", "yes"),
        Topic("no, n", "it is wrong", "no"),
        Topic("inadmissible, i", "the call should never have been made with these inputs", "i"),
        Topic(
            "skip, s",
            "ask something else first",
            "skip",
            "So does an empty line, unless the prompt shows a [default].",
        ),
        Topic("undecided", "you cannot tell: never ask this again", "undecided"),
        Topic("trust [module], t", "this procedure, or its module, has no bug", "trust module"),
        Topic("mark PATH", "this subterm is wrong: go to where it was made", "mark 3/2", _PATHS),
        Topic(
            "mark PATH = VALUE",
            "it should be this, which also narrows the bug to goals",
            "mark 3/denominator = 12",
        ),
        _MISSING,
        Topic(
            "track PATH",
            "go to where it was made, without saying that it is wrong",
            "track 3/1",
            _PATHS,
        ),
        _BROWSE,
        Topic(
            "print [PATH], p",
            "print the question again, or a part of it",
            "print 1-2",
            f"Also `print N-M' for arguments, and `print io N[-M]' for I/O actions.\n"
            f"`print written' and `print read' show all the text.\n{_PATHS}",
        ),
        _QUERY,
        Topic("hide NAME", "never show this type or field; `unhide' undoes it", "hide context"),
        Topic("list", "print the source of the clause", "list"),
        Topic("info", "say where the call is, and why it was chosen", "info"),
        *_REVISING,
        Topic(
            "mode MODE, m",
            "search by auto, track, td, dq or binary",
            "mode auto",
            "td is top-down and dq divide-and-query. auto asks the fewest questions.",
        ),
        *_PRINTING,
        Topic("pd", "go to this call in the procedural debugger", "pd"),
        _HELP,
        Topic("quit, q, abort, a", "leave the search; `dd -r' comes back", "quit"),
    ),
)

BUG_HELP = HelpTable(
    "Is the bug in this clause?",
    (
        Topic("yes, y", "it is: go to its event", "yes"),
        Topic("no, n", "it is not: go over the answers that led here", "no"),
        Topic("browse [PATH], b", "explore the call, or a part of it", "browse 3"),
        Topic(
            "mark PATH = VALUE",
            "an output should be this: find the goals at fault",
            "mark 3 = 12",
            _PATHS,
        ),
        _MISSING,
        _QUERY,
        Topic("suspects", "show the goals that could be at fault", "suspects"),
        Topic("fix", "list small edits that give the right result", "fix"),
        Topic("fix N", "save that edit, recheck the answers, and run again", "fix 1"),
        *_REVISING,
        _HELP,
        Topic("quit, q, abort, a", "leave the search", "quit"),
    ),
)

BROWSER_HELP = HelpTable(
    "Move about the term as if it were a folder.",
    (
        Topic(
            "ls [PATH], print, p",
            "print this subterm, or the one at PATH",
            "ls -v 3",
            "-f, -p and -v choose the flat, pretty or verbose format.",
        ),
        Topic(
            "cd [PATH]",
            "go to a subterm; `..' is the parent, and `/' the root",
            "cd 3/denominator",
            f"{_PATHS}\n`^PATH' is short for `cd PATH'.",
        ),
        Topic("cdr COUNT PATH", "follow PATH that many times, as along a list", "cdr 1 2"),
        Topic("pwd", "print the path to this subterm", "pwd"),
        Topic("mark [PATH], m", "this subterm is wrong: go to where it was made", "mark 3/2"),
        Topic("track [PATH], t", "go to where it was made, without saying that it is wrong", "t 3"),
        Topic("mode [PATH]", "say whether this subterm is an input or an output", "mode 3"),
        *_PRINTING,
        _HELP,
        Topic("quit, q", "leave the browser", "quit"),
    ),
)
