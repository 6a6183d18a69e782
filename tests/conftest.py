import os

import pytest

# When code is compiled depends on timing, so only the tests of native code choose to have it.
os.environ.setdefault("MDD_NATIVE", "0")


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    """Findings and caches go to folders of the tests' own, never to the user's."""
    monkeypatch.setenv("MDD_STATE_DIR", str(tmp_path_factory.mktemp("state")))
    monkeypatch.setenv("MDD_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "cache"))
