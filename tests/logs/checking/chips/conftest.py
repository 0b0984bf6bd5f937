import pytest

from bourre_rules._logs.checking.chips.diagram import groups
from bourre_rules._logs.checking.chips.search import ways_to_pay


@pytest.fixture(autouse=True)
def nothing_cached():
    """Or a mutant would be given the answers of the unaltered code."""
    groups.cache_clear()
    ways_to_pay.cache_clear()
