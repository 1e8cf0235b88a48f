import gc
import os

import pytest

# The loaded games stay for the whole run, and at the usual pace the collector goes through them again and again.
gc.set_threshold(20_000, 20, 20)


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """No test may find, or leave, a learned bot in the user's cache."""
    os.environ["CARDNIGHT_CACHE"] = str(tmp_path_factory.mktemp("cache"))
