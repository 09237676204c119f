import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _private_home(tmp_path_factory, monkeypatch):
    """No test touches the real data folder, or depends on the machine's language."""
    monkeypatch.setenv("DUELO_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("DUELO_LANG", "en")


@pytest.fixture(scope="session")
def mind():
    from duelo import load_mind

    return load_mind()


@pytest.fixture(scope="session")
def gnugo():
    """The path of GNU Go."""
    return _program("GNU Go", "gnugo")


@pytest.fixture(scope="session")
def chromium():
    """The path of Chromium."""
    return _program("Chromium", "chromium", "chromium-browser", "google-chrome")


def _program(title, *names):
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"])
    for name in names:
        if path := shutil.which(name, path=search):
            return path
    if os.environ.get("CI"):
        pytest.fail(f"{title} is not installed, and CI needs it")
    pytest.skip(f"{title} is not installed")
