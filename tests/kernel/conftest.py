import pytest

from pnp.kernel.simulator import Simulator


@pytest.fixture
def simulator():
    return Simulator()
