"""The table of the commands of the `mdb>` prompt."""

from mdd.base.command_lines import CommandTable
from mdd_cli.terminal.session import Session

COMMANDS: CommandTable[Session] = CommandTable()
command = COMMANDS.command

SESSION = "Session"
"""A group of commands in `help`."""

ALIASES = {
    "s": "step",
    "g": "goto",
    "f": "finish",
    "r": "retry",
    "v": "vars",
    "p": "print",
    "P": "print *",
    "d": "stack",
    "c": "continue",
    "b": "break",
    "q": "quit",
    "h": "help",
    "?": "help",
    "!": "shell",
    "e": "exception",
    "excp": "exception",
    "EMPTY": "step",
    "NUMBER": "step",
}
