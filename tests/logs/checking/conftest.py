"""mutmut tries a mutant only on the tests that call its function, which a warm cache would hide."""

import pytest

from bourre_rules._logs.checking import endings


@pytest.fixture(autouse=True)
def no_endings_from_an_earlier_test():
    endings._cached_open_endings.cache_clear()
