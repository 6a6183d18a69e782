"""A transcript is its own test: the replies after its prompts are given to `mdd debug`."""

import re
import shlex
import subprocess
import sys

PROMPT = re.compile(
    r"(?:(?:mdb|dd|browser|)> |\?- |run <-- "
    r"|(?:Valid|Complete|Unsatisfiable|Expected|Rightly absent|Still so)\? (?:\[\w+\] )?"
    r"|Is this a bug\? |Which .*\*\)\? |mdb: are you sure you want to quit\? )(.*)"
)
ECHO = "mdb> Command echo enabled.\n"


def mdd(*arguments, folder, stdin=""):
    """The exit status, and both streams together."""
    done = subprocess.run(
        [sys.executable, "-m", "mdd_cli", *map(str, arguments)],
        cwd=folder,
        input=stdin.encode(errors="surrogateescape"),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=120,
    )
    return done.returncode, done.stdout.decode(errors="replace").replace("\r\n", "\n")


def replay(transcript, folder):
    """What the command on the transcript's first line prints, given the transcript's replies."""
    command, *lines = transcript.splitlines()
    replies = [
        found[1] for line in lines if (found := PROMPT.fullmatch(line + " " * is_bare(line)))
    ]
    stdin = "".join(f"{reply}\n" for reply in ["echo on", *replies])
    _, output = mdd(*shell_words(command), folder=folder, stdin=stdin)
    printed = [line.rstrip() for line in output.replace(ECHO, "", 1).splitlines()]
    return "\n".join([command, *(printed[:-1] if printed[-1] == "mdb>" else printed)]) + "\n"


def is_bare(line):
    return line.endswith((">", "?", "]"))


def shell_words(command):
    assert command.startswith("$ mdd ")
    return shlex.split(command)[2:]
