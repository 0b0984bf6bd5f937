"""Property tests are seeded and quick; `nox -s long` picks the other profile."""

import gc
import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.game.lockstep", "tests.logs.any_bytes")

patient = settings(deadline=None, database=None, suppress_health_check=list(HealthCheck))
settings.register_profile("quick", patient, max_examples=100, derandomize=True)
settings.register_profile("long", patient, max_examples=3000, derandomize=False, print_blob=True)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# At Python's usual threshold, a tenth of the time went on looking for cycles.
gc.set_threshold(50_000)
