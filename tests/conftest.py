import os

import pytest
from hypothesis import settings

from huun.games.hunger.forecast import questions

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _short_forecasts(monkeypatch):
    """Every encounter that is opened or printed is forecast, and few tests care how exactly."""
    monkeypatch.setattr(questions, "FIGHTS", 200)
