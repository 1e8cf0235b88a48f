import gc
import os

import pytest

from cardnight.interpreter.engine.codegen import machine_code

# The loaded games stay for the whole run, and at the usual pace the collector goes through them again and again.
gc.set_threshold(20_000, 20, 20)


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """No test may find, or leave, a learned bot in the user's cache."""
    os.environ["CARDNIGHT_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def all_compiles():
    """Code that leaves the native subset still gives the right results, in Python, so no other check would notice."""
    yield
    failures = {why for why in machine_code._said if "failed to compile" in why}
    machine_code._said.difference_update(failures)
    assert not failures
