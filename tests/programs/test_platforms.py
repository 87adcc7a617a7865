"""What differs with the desktop: Wayland, Windows 10, a scaled screen, and signing out."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy
import pytest

from app import App
from conftest import Start
from desktop import Desktop, wait_until
from test_game_windows import await_phase, level


@pytest.fixture
def wayland(desktop: Desktop) -> Iterator[dict[str, str]]:
    """A compositor in a window of the test's display, so that real keys reach it."""
    with tempfile.TemporaryDirectory() as runtime:
        env = {"XDG_RUNTIME_DIR": runtime, "WAYLAND_DISPLAY": "socket", "GDK_BACKEND": "wayland"}
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=socket", "--no-config", "--width=1280", "--height=720"]
        with subprocess.Popen(command, env={**desktop.env, "XDG_RUNTIME_DIR": runtime}, stderr=subprocess.DEVNULL) as weston:
            try:
                wait_until(Path(runtime, "socket").exists, "the compositor")
                desktop.await_active("Weston")
                yield {**env, "DISPLAY": ""}
            finally:
                weston.terminate()


def await_focus(app: App, title: str) -> None:
    wait_until(lambda: app.window(title)["active"], f"the focus in {title!r}")


@pytest.mark.linux
def test_on_wayland_each_game_opens_and_one_is_played_and_saved(wayland: dict[str, str], start: Start, tmp_path: Path) -> None:
    for game in ("maze", "yogi", "snake", "labyrinth", "tron", "cure"):
        app = start(game, title="Weston", env=wayland)
        await_focus(app, game.capitalize())
        app.kill()
    app = start("echo", "--level", level(tmp_path, "@.X"), title="Weston", env=wayland)
    await_focus(app, "Echo")
    app.desktop.keys("d", "d")
    await_focus(app, "You Win")
    app.desktop.keys("alt+p", "b", "F4")
    assert app.control("scores")["rows"][0][:3] == ["1", "b", "2"]


@pytest.mark.windows
def test_wine_is_windows_10(start: Start) -> None:
    assert "Windows 10" in start("maze").look()["system"]


def width_of_label(start: Start, screen: Path) -> int:
    """That of the orange word "You" in Echo's timeline, in pixels."""
    app = start("echo")
    x, y, width, height = app.control("timeline")["rect"]
    picture = app.desktop.screenshot()
    picture.save(screen)
    app.kill()
    red, _, blue = numpy.asarray(picture.crop((x, y, x + width, y + height))).transpose(2, 0, 1)
    columns = numpy.flatnonzero(((red > 200) & (blue < 120)).any(axis=0))
    return int(columns[-1] - columns[0] + 1)


@pytest.mark.windows
def test_text_in_a_field_grows_with_the_screens_scaling(start: Start, desktop: Desktop, screens: Path) -> None:
    def scale_to(dpi: int) -> None:
        desktop.run("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f")

    plain = width_of_label(start, screens / "96 dpi.png")
    try:
        scale_to(144)
        scaled = width_of_label(start, screens / "144 dpi.png")
    finally:
        scale_to(96)
    assert 1.35 * plain < scaled < 1.7 * plain


@pytest.mark.windows
def test_signing_out_with_a_result_box_open_goes_ahead_and_keeps_the_score(start: Start, tmp_path: Path) -> None:
    app = start("echo", "--level", level(tmp_path, "@.X"))
    app.desktop.keys("d", "d")
    app.result()
    assert subprocess.run(["wine", "wineboot", "--end-session"], env=app.desktop.env, timeout=60).returncode == 0
    app.process.wait(20)
    assert [(row["name"], row["score"]) for row in app.build.scores(app.data)] == [("Guest", 2)]


@pytest.mark.both
def test_tab_puts_a_ring_round_the_field(start: Start) -> None:
    def corner_of(app: App) -> object:
        x, y, _, _ = app.control("field")["rect"]
        return app.desktop.screenshot().getpixel((x + 1, y + 1))

    app = start("maze")
    await_phase(app, "ready")
    plain = corner_of(app)
    app.desktop.keys("Tab", "shift+Tab")
    wait_until(lambda: corner_of(app) != plain, "the ring")
