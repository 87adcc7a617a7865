"""Fixtures for the tests of the built programs. `--build windows` runs them on the Windows build, under Wine,
and `--build sanitize` runs a part of them, which opens every form, under ASan and UBSan."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol

import pytest

from app import App
from builds import LINUX, ROOT, SANITIZED, WINDOWS, Build
from desktop import Desktop, DroppedInput
from printer import Printer

# The exit status when each failure was a DroppedInput. tools/lib/common.sh then runs those tests again.
ONLY_DROPPED_INPUT = 75
UNDER_SANITIZERS = ("test_game_windows", "test_editor_window", "test_score_window", "test_progress", "test_keys", "test_choosing",
                    "test_lost_work", "test_pads", "test_contest_window", "test_tournament",
                    "is_watched_paused_and_sought", "color_is_mixed", "overlapping_sounds")
FAILURES: list[BaseException] = []


class Start(Protocol):
    def __call__(self, *words: object, title: str = "", env: dict[str, str] | None = None, data: Path = ...) -> App:
        ...


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--build", choices=["linux", "windows", "sanitize"], default="linux")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """A test that is marked for one build is no test of the other."""
    other = "linux" if config.getoption("--build") == "windows" else "windows"
    items[:] = [item for item in items if not item.get_closest_marker(other)]
    if config.getoption("--build") == "sanitize":
        items[:] = [item for item in items if any(part in item.nodeid for part in UNDER_SANITIZERS)]


def pytest_exception_interact(call: Any) -> None:
    FAILURES.append(call.excinfo.value)


def pytest_sessionfinish(session: pytest.Session) -> None:
    if session.exitstatus == pytest.ExitCode.TESTS_FAILED and FAILURES and all(isinstance(each, DroppedInput) for each in FAILURES):
        session.exitstatus = ONLY_DROPPED_INPUT


@pytest.fixture(scope="session")
def printer() -> Iterator[Printer]:
    server = Printer()
    yield server
    server.close()


@pytest.fixture(scope="session")
def screens(request: pytest.FixtureRequest) -> Path:
    """Where screenshots and printed pages are kept, to be looked at."""
    folder: Path = ROOT / "build/screens" / request.config.getoption("--build")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def desktop(printer: Printer) -> Iterator[Desktop]:
    screen = Desktop()
    screen.env["CUPS_SERVER"] = printer.socket  # Wine reads its printers as it starts
    yield screen
    screen.close()


@pytest.fixture(scope="session")
def build(request: pytest.FixtureRequest, desktop: Desktop) -> Iterator[Build]:
    if request.config.getoption("--build") == "linux":
        yield LINUX
        return
    if request.config.getoption("--build") == "sanitize":
        desktop.env["ASAN_OPTIONS"] = os.environ["ASAN_OPTIONS"] = "detect_leaks=0"  # GTK keeps much until the end
        yield SANITIZED
        return
    assert "WINEPREFIX" in os.environ, "run these through tools/test-windows, which gives them a Wine of their own"
    os.environ["DISPLAY"] = desktop.env["DISPLAY"]
    # Started here, Wine's own services stay up, and hold none of a test's pipes open.
    for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
        subprocess.run(command, env=desktop.env, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    yield WINDOWS
    subprocess.run(["wineserver", "--kill"], env=desktop.env)


@pytest.fixture
def data(tmp_path: Path) -> Path:
    return tmp_path / "Игрок é 日本"


@pytest.fixture
def start(desktop: Desktop, build: Build, data: Path, screens: Path, request: pytest.FixtureRequest) -> Iterator[Start]:
    """Starts the program, and waits for its window. The last screen of each test is kept in build/screens."""
    apps: list[App] = []
    desktop.release_everything()

    def start_app(*words: object, title: str = "", env: dict[str, str] | None = None, data: Path = data) -> App:
        apps.append(App(desktop, build, data, *words, env=env))
        apps[-1].look()  # it answers once it is handling events
        desktop.require_active(title or str(words[0]).capitalize())
        apps[-1].look()
        return apps[-1]

    yield start_app
    desktop.screenshot().save(screens / f"{request.node.name}.png")
    crashed = [app.process.returncode for app in apps if app.has_crashed()]
    for app in apps:
        app.kill()
    assert crashed == []
