"""Each file in sessions/, and each transcript in the docs, is what `mdd debug` really prints."""

import re
from pathlib import Path

import pytest

from tests.terminal.transcripts import replay

ROOT = Path(__file__).parents[2]
SESSIONS = Path(__file__).parent / "sessions"
DOCUMENTED = [
    pytest.param(transcript, id=f"{page.stem}-{number}")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    for number, transcript in enumerate(
        re.findall(r"^```console\n(\$ mdd .*?)^```", page.read_text("utf-8"), re.M | re.S), 1
    )
]


@pytest.mark.parametrize("path", sorted(SESSIONS.glob("*.txt")), ids=lambda path: path.stem)
def test_session(path):
    transcript = path.read_text(encoding="utf-8")
    assert replay(transcript, SESSIONS) == transcript


@pytest.mark.parametrize("transcript", DOCUMENTED)
def test_documented_transcript(transcript):
    assert replay(transcript, ROOT) == transcript
