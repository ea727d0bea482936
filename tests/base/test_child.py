"""What goes wrong in a child process comes back as an error, and harms nothing."""

import os
import sys
import time
from functools import partial

import pytest

from pnp.base.child import ChildStoppedError, call_in_child


def test_what_a_child_prints_is_kept_apart_from_its_result():
    assert call_in_child(partial(os.write, 1, b"log"), 60, {}) == (3, "log")


@pytest.mark.parametrize(("call", "seconds"), [(os.abort, 60), (partial(time.sleep, 60), 0.01)])
def test_a_crash_or_a_stall_is_an_error(call, seconds):
    with pytest.raises(ChildStoppedError):
        call_in_child(call, seconds, {})


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is sure to enforce the limit")
def test_memory_is_limited():
    with pytest.raises(MemoryError):
        call_in_child(partial(bytes, 1 << 30), 60, {"RLIMIT_AS": 1 << 29})


def test_no_module_of_the_current_folder_is_imported(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert call_in_child(partial(abs, -2), 60, {})[0] == 2
