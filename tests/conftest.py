import gc
import os
from functools import partial

import pytest
from hypothesis import HealthCheck, settings

from huun.games.hunger.forecast import requests
from huun.games.hunger.forecast.evening import requests as evening_requests
from huun.games.hunger.pdf.pack import forecast as printed_forecast
from huun.games.karma.forecast import evening as karma_evening
from huun.games.karma.forecast import requests as karma_requests

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# ReportLab dates every PDF by this, so that two made a second apart can be compared.
os.environ["SOURCE_DATE_EPOCH"] = "946684800"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("support.page_checks")

# A wait ends as soon as it is met, so only a failure pays for a long one.
PATIENCE_MS = 90_000


def pytest_configure(config):
    """The slow tests lie together, and xdist's default would deal them all to one worker."""
    if config.getoption("dist", None) == "load":
        config.option.dist = "worksteal"


def pytest_collection_finish():
    """As the program does: modules and tables live to the end, and every full collection would walk them."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _own_home(tmp_path_factory):
    home = str(tmp_path_factory.mktemp("home"))
    with pytest.MonkeyPatch.context() as patch:
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, home)
        for name in ("CONFIG", "DATA", "CACHE", "STATE"):
            patch.delenv(f"XDG_{name}_HOME", raising=False)
        yield


@pytest.fixture(autouse=True)
def _short_forecasts(monkeypatch):
    """Every encounter that is opened or printed is forecast, and few tests care how exactly."""
    monkeypatch.setattr(requests, "FIGHTS", 200)
    monkeypatch.setattr(evening_requests, "FIGHTS", 200)
    monkeypatch.setattr(karma_evening, "FIGHTS", 200)
    monkeypatch.setattr(karma_requests, "FIGHTS", 200)


@pytest.fixture(autouse=True)
def reasons_unprinted(monkeypatch):
    """They would cost every pack a dozen more forecasts. A test module that wants them overrides this fixture."""
    monkeypatch.setattr(printed_forecast, "why_in_print", lambda _: None)


@pytest.fixture
def qtbot(qtbot):
    for wait in ("waitUntil", "waitSignal", "waitActive"):
        setattr(qtbot, wait, partial(getattr(qtbot, wait), timeout=PATIENCE_MS))
    return qtbot
