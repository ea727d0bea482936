import pytest

from pnp.kernel.series import Dealer


@pytest.fixture
def dealer():
    return Dealer()
