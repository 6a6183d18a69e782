import pytest


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    """Findings and caches go to folders of the tests' own, never to the user's."""
    monkeypatch.setenv("MDD_STATE_DIR", str(tmp_path_factory.mktemp("state")))
    monkeypatch.setenv("MDD_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "cache"))
