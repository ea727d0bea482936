import pytest

from pnp.base.errors import PnpError
from pnp.config import read_set


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="set.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def read(write):
    """The set in a file's text, which must give no warning."""

    def read_text(content):
        loaded = read_set(write(content))
        assert loaded.warnings == ()
        return loaded.tile_set

    return read_text


@pytest.fixture
def problems(write):
    """The problems of a file's text. Each must say how to mend it."""

    def problems_of(content):
        with pytest.raises(PnpError) as refusal:
            read_set(write(content))
        assert all(problem.fix for problem in refusal.value.problems)
        return refusal.value.problems

    return problems_of
