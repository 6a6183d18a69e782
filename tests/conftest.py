import pytest


@pytest.fixture(autouse=True)
def private_state_folder(tmp_path_factory, monkeypatch):
    """Findings go to a folder of the test's own, never to the user's."""
    monkeypatch.setenv("MDD_STATE_DIR", str(tmp_path_factory.mktemp("state")))
