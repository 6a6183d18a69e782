"""The terminal debugger within the test's process, on a screen that is given its replies."""

from mdd.base.cpython.threads import run_deep
from mdd.hunt.hunt import Hunt
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.mercury.tracer.tracer import Tracer
from mdd_cli.terminal.interpreter import interact
from mdd_cli.terminal.screen import Screen
from mdd_cli.terminal.session import Session
from tests.running import load


class ScriptedScreen(Screen):
    def __init__(self, replies, is_interactive):
        super().__init__()
        self.is_interactive = is_interactive
        self.responses = [""]
        self._replies = iter(replies)

    def _print(self, text, tone):
        self.responses[-1] += f"{text}\n"

    def _read(self, prompt, completions):
        self.responses[-1] += prompt
        self.responses.append("")
        return next(self._replies, None)


def responses(path, *replies, is_interactive=False):
    """What is printed after each reply, up to and with the next prompt."""
    screen = ScriptedScreen(replies, is_interactive)
    tracer = Tracer(load(path), World(MemoryConsole(), "sample"))
    run_deep(lambda: interact(Session(screen, tracer, Hunt(MercuryDebuggee(tracer)))))
    return screen.responses[1 : len(replies) + 1]
