import pytest

from tests.adapter.client import Client


@pytest.fixture
async def client(private_folders):
    started = await Client.start()
    yield started
    await started.close()
