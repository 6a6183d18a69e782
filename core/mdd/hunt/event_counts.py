"""Files that say how often a run reached each event, for weighing by suspicion."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from mdd.base.documents import StorageError, field, read_document, write_document
from mdd.hunt.dialogue import HuntError

FORMAT = "mdd-event-counts"
VERSION = 1


def write_event_counts(path: Path, counts: Mapping[str, int]) -> None:
    try:
        write_document(path, FORMAT, VERSION, counts=dict(sorted(counts.items())))
    except StorageError as error:
        raise HuntError(f"{path}: {error}. It is left as it is.") from None


def suspicious_events(passing: Path, failing: Path) -> frozenset[str]:
    """The labels of those that only failing runs have reached."""
    return frozenset((+read_event_counts(failing)).keys() - (+read_event_counts(passing)).keys())


def read_event_counts(path: Path) -> Counter[str]:
    """Those of one file, or of all the `.json` files in a folder together."""
    total: Counter[str] = Counter()
    files = sorted(path.glob("*.json")) if path.is_dir() else [path]
    if not files:
        raise HuntError(f"{path}: has no .json files of event counts")
    for file in files:
        try:
            if not (document := read_document(file, FORMAT, VERSION)):
                raise StorageError("is empty, or is not there")
            counts = field(document, "counts", dict)
            total.update({label: field(counts, label, int) for label in counts})
        except StorageError as error:
            raise HuntError(f"{file}: {error}") from None
    return total
