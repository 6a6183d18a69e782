"""The command that runs a command of the system's shell."""

from __future__ import annotations

import subprocess
import sys

from mdd.base.command_lines import Arguments, UsageError, split_words
from mdd.base.errors import UserError
from mdd_cli.terminal.commands import SESSION, command
from mdd_cli.terminal.session import Session


def run_in_shell(session: Session, line: str) -> None:
    """It is not given the input of a script, since the rest of that is the debugger's."""
    sys.stdout.flush()
    try:
        if session.screen.is_interactive:
            status = subprocess.call(line, shell=True)
        else:
            pipes = subprocess.DEVNULL, subprocess.PIPE, subprocess.STDOUT
            done = subprocess.run(
                line, shell=True, stdin=pipes[0], stdout=pipes[1], stderr=pipes[2]
            )
            session.screen.say_all(done.stdout.decode(errors="replace").splitlines())
            status = done.returncode
    except (OSError, ValueError) as error:
        raise UserError(f"the shell cannot be run: {error}.") from None
    if status != 0:
        raise UserError(f"the command ended with status {status}.")


@command(SESSION, "shell COMMAND")
def shell(session: Session, arguments: Arguments) -> None:
    """Run the rest of the line in the system's shell.
    Example: shell git diff"""
    if not arguments.words:
        raise UsageError
    is_as_typed = split_words(arguments.text) == arguments.words
    run_in_shell(session, arguments.text if is_as_typed else " ".join(arguments.words))
