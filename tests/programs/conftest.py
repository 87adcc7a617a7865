"""Fixtures for the tests of the built programs. `--build windows` runs them under Wine. pytest.ini has the markers."""

import os
import subprocess
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any, Protocol

import pytest

from app import App
from builds import LINUX, ROOT, SANITIZED, WINDOWS, Build
from desktop import Desktop, Timeout
from printer import Printer

# The exit status when each failure followed a key or click that never arrived. tools/lib/common.sh then runs those tests again.
ONLY_DROPPED_INPUT = 75
APPS = pytest.StashKey[list[App]]()
FAILURES: list[pytest.TestReport | pytest.CollectReport] = []


class Start(Protocol):
    def __call__(self, *words: object, title: str = "", env: dict[str, str] | None = None, data: Path = ...) -> App:
        ...


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--build", choices=["linux", "windows"], default="linux")
    parser.addoption("--everything", action="store_true", help="under Wine, also run the tests that are not marked for it")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    def is_wanted(item: pytest.Item) -> bool:
        marks = {mark.name for mark in item.iter_markers()}
        if config.getoption("--build") == "linux":
            return "windows" not in marks
        return "linux" not in marks and bool(marks & {"windows", "both"} or config.getoption("--everything"))

    items[:] = filter(is_wanted, items)


def has_dropped_input(apps: list[App]) -> bool:
    """A busy machine can drop a key or a click. A program that got it, or that has stopped answering, has no such excuse."""
    running = [app for app in apps if app.process.poll() is None]
    try:
        return bool(running) and all(app.missed_last_press() for app in running)
    except AssertionError:
        return False


@pytest.hookimpl(hookwrapper=True)  # type: ignore[misc]  # Debian's pluggy has no types
def pytest_runtest_makereport(item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if call.when == "call" and call.excinfo and call.excinfo.errisinstance(Timeout) and has_dropped_input(item.stash.get(APPS, [])):
        report.dropped_input = True


def pytest_runtest_logreport(report: pytest.TestReport | pytest.CollectReport) -> None:
    if report.failed:
        FAILURES.append(report)


pytest_collectreport = pytest_runtest_logreport


def pytest_sessionfinish(session: pytest.Session) -> None:
    if session.exitstatus == pytest.ExitCode.TESTS_FAILED and FAILURES and all(hasattr(each, "dropped_input") for each in FAILURES):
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
def wine(desktop: Desktop) -> Iterator[Build]:
    assert "WINEPREFIX" in os.environ, "run these through tools/test-windows, which gives them a Wine of their own"
    os.environ["DISPLAY"] = desktop.env["DISPLAY"]
    # Started here, Wine's own services stay up, and hold none of a test's pipes open.
    for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
        subprocess.run(command, env=desktop.env, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    yield WINDOWS
    subprocess.run(["wineserver", "--kill"], env=desktop.env)


@pytest.fixture
def build(request: pytest.FixtureRequest, desktop: Desktop) -> Build:
    if request.config.getoption("--build") == "windows":
        under_wine: Build = request.getfixturevalue("wine")
        return under_wine
    desktop.env["ASAN_OPTIONS"] = os.environ["ASAN_OPTIONS"] = "detect_leaks=0"  # GTK keeps much until the end
    return SANITIZED if request.node.get_closest_marker("sanitized") else LINUX


@pytest.fixture
def data(tmp_path: Path) -> Path:
    return tmp_path / "Игрок é 日本"


@pytest.fixture
def start(desktop: Desktop, build: Build, data: Path, screens: Path, request: pytest.FixtureRequest) -> Iterator[Start]:
    """Starts the program, and waits for its window. The last screen of each test is kept in build/screens."""
    apps = request.node.stash.setdefault(APPS, [])
    desktop.release_everything()

    def start_app(*words: object, title: str = "", env: dict[str, str] | None = None, data: Path = data) -> App:
        app = App(desktop, build, data, *words, env=env)
        apps.append(app)
        app.look()  # it answers once it is handling events
        desktop.await_active(title or str(words[0]).capitalize())
        app.look()
        return app

    yield start_app
    desktop.screenshot().save(screens / f"{request.node.name}.png")
    crashed = [app.process.returncode for app in apps if app.has_crashed()]
    for app in apps:
        app.kill()
    assert crashed == []
