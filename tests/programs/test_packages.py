"""The installer, the portable zip and the Debian package."""

import json
import math
import os
import re
import shutil
import sqlite3
import subprocess
import time
import zipfile
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from app import App, Pixel, drag_through
from builds import RELEASE, ROOT, Build
from conftest import Start
from desktop import Desktop, wait_until
from maze_route import corners

SYSTEM_DLLS = set("advapi32 comctl32 comdlg32 gdi32 imm32 kernel32 msimg32 msvcrt ole32 oleacc oleaut32 rpcrt4 setupapi shell32 shlwapi "
                  "user32 uxtheme version winmm winspool ws2_32".split())
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Formcade"
UNINSTALL_KEY_FOR_ALL = UNINSTALL_KEY.replace("HKCU", "HKLM")
ENVIRONMENT_KEY = r"HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Environment"


def built(pattern: str) -> Path:
    return max((ROOT / "build").glob(pattern), key=os.path.getmtime)


@pytest.mark.windows
@pytest.mark.parametrize("program", ["formcade.exe", "formcade-cli.exe"])
def test_a_program_stands_alone_and_declares_itself(program: str, tmp_path: Path) -> None:
    with zipfile.ZipFile(built("windows/Formcade-*-portable.zip")) as portable:
        file = Path(portable.extract(f"Formcade/{program}", tmp_path))
        notices = portable.read("Formcade/licenses/third-party.txt").decode()
    headers = subprocess.run(["x86_64-w64-mingw32-objdump", "-p", file], capture_output=True, text=True, check=True).stdout
    imports = {name.lower() for name in re.findall(r"DLL Name: (\w+)", headers)}
    assert "kernel32" in imports and imports <= SYSTEM_DLLS
    content = file.read_bytes()
    assert b"PerMonitorV2" in content and b"asInvoker" in content and "ProductVersion".encode("utf-16-le") in content
    assert all(name in notices for name in ("wxWindows", "Boost Software License", "libpng", "utf8proc", "libsdl2", "Natural Earth"))


def rehearse(twin: App) -> list[tuple[list[Pixel], float]]:
    """Wins the maze in short, straight drags. Returns each with the seconds to wait after it, for a magnified maze to scroll."""
    state = twin.state()
    route = corners(state)
    wait = 0.9 if twin.control("field")["scale"] * 100 > max(twin.control("field")["rect"][2:]) else 0.05
    strokes = []
    for start, end in zip(route, route[1:]):
        parts = math.ceil(math.dist(start, end) / (2.1 * state["cell"]))
        points = [[a + (b - a) * part / parts for a, b in zip(start, end)] for part in range(parts + 1)]
        for pair in zip(points, points[1:]):
            strokes.append((twin.pixels(pair), wait))
            drag_through(twin.desktop, strokes[-1][0])
            time.sleep(wait)
    assert twin.state()["status"] == "won"
    return strokes


def run_under_wine(desktop: Desktop, *words: object) -> int:
    return subprocess.run(["wine", *map(str, words)], env=desktop.env, capture_output=True, timeout=120).returncode


def uninstall_quietly(desktop: Desktop, key: str = UNINSTALL_KEY) -> int:
    """As a school's tools do: by the command in the registry."""
    command = re.search(r'REG_SZ +"(.+)" (.+)', desktop.run("wine", "reg", "query", key, "/v", "QuietUninstallString"))
    assert command
    flags, folder = command[2].strip().split(" _?=")
    return run_under_wine(desktop, command[1], *flags.split(), *f"_?={folder}".split())  # NSIS takes no quotes round it


@pytest.fixture(autouse=True)
def forget_installations(desktop: Desktop, build: Build) -> None:
    """An installer goes where the last one went, even if that was a test that failed."""
    if build.is_windows:
        run_under_wine(desktop, "reg", "delete", UNINSTALL_KEY, "/f")
        run_under_wine(desktop, "reg", "delete", UNINSTALL_KEY_FOR_ALL, "/f")


def app_data() -> Path:
    return next(path for path in Path(os.environ["WINEPREFIX"], "drive_c/users").iterdir() if path.name != "Public") / "AppData"


@pytest.mark.windows
def test_install_play_upgrade_and_uninstall(start: Start, desktop: Desktop, build: Build, tmp_path: Path) -> None:
    wine = partial(run_under_wine, desktop)
    home, data = app_data() / "Local/Programs/Formcade", app_data() / "Local/Formcade"
    shortcut = app_data() / "Roaming/Microsoft/Windows/Start Menu/Programs/Formcade.lnk"
    for folder in (home, data):
        shutil.rmtree(folder, ignore_errors=True)
    home.mkdir(parents=True)
    (home / "letter.txt").write_text("not ours")
    setup = built("windows/Formcade-*-setup.exe")
    assert b'level="asInvoker"' in setup.read_bytes()
    assert wine(setup, "/S") == 0 and shortcut.exists() and wine("reg", "query", UNINSTALL_KEY) == 0

    # The installed program has no probe, so its twin shows where the route will be on the screen.
    installed = Build(home, is_windows=True)
    maze = Path(os.environ.get("FORMCADE_TEST_MAZE", ROOT / "levels/retired/maze/1/02-switchbacks.txt"))
    twin = start("maze", "--level", maze, "--seed", 1)
    strokes = rehearse(twin)
    twin.kill()
    wait_until(lambda: not desktop.active_title(), "the twin to go")
    with subprocess.Popen(installed.command("formcade") + build.words(("maze", "--level", maze, "--seed", 1)), env=desktop.env) as game:
        try:
            desktop.await_active("Maze")
            time.sleep(1.5)  # with no probe, nothing tells when it has finished starting
            for stroke, wait in strokes:
                drag_through(desktop, stroke)
                time.sleep(wait)
            for title, keys in (("You Win", "alt+p b F4"), ("High Scores", "Escape")):
                desktop.await_active(title)
                desktop.keys(*keys.split())
            desktop.await_active("Maze")
            assert wine(setup, "/S") == 2 and uninstall_quietly(desktop) == 2  # nothing is replaced or removed while it runs
            desktop.keys("alt+f")
            time.sleep(0.3)
            desktop.keys("x")
            assert game.wait(20) == 0
        finally:
            game.kill()

    assert wine(setup, "/S") == 0
    assert [row["name"] for row in installed.scores(data)] == ["b"]
    # Wine's shell ignores a user's own file types, so this follows the registry as a double click would.
    assert "Formcade.Replay" in desktop.run("wine", "reg", "query", r"HKCU\Software\Classes\.formcade")
    assert "Formcade.Results" in desktop.run("wine", "reg", "query", r"HKCU\Software\Classes\.formcade-results")
    assert "Formcade.Contest" in desktop.run("wine", "reg", "query", r"HKCU\Software\Classes\.formcade-contest")
    assert '.exe" "%1"' in desktop.run("wine", "reg", "query", r"HKCU\Software\Classes\Formcade.Contest\shell\open\command")
    opener = re.search(r'"(.+)" "%1"', desktop.run("wine", "reg", "query", r"HKCU\Software\Classes\Formcade.Replay\shell\open\command"))
    assert opener
    with subprocess.Popen(["wine", opener[1], build.path(ROOT / "tests/replays/echo.formcade")], env=desktop.env) as viewer:
        try:
            desktop.await_active("Echo")
        finally:
            viewer.kill()
    wait_until(lambda: uninstall_quietly(desktop) == 0, "the uninstaller")
    wait_until(lambda: {path.name for path in home.iterdir()} == {"letter.txt"}, "the uninstaller to remove itself")
    assert not shortcut.exists() and wine("reg", "query", UNINSTALL_KEY) != 0
    assert [row["name"] for row in build.scores(data)] == ["b"]


def stored_in(data: Path) -> list[set[tuple[object, ...]]]:
    with closing(sqlite3.connect(data / "formcade.db")) as database:
        [[kept]] = database.execute("SELECT name FROM sqlite_master WHERE name IN ('suspended_games', 'kept_games')")
        return [set(database.execute(f"SELECT {rows}")) for rows in (
            "uid, name, score, ms, played_at FROM scores", "score_id FROM replays", "key, value FROM settings",
            f"game FROM {kept}")]


@pytest.mark.windows
def test_an_upgrade_goes_in_place_and_keeps_what_the_first_release_stored(start: Start, desktop: Desktop, build: Build, tmp_path: Path,
                                                                          screens: Path) -> None:
    wine = partial(run_under_wine, desktop)
    setup = built("windows/Formcade-*-setup.exe")
    home, data = tmp_path / "Games", app_data() / "Local/Formcade"
    assert wine(os.environ.get("FORMCADE_TEST_OLD_SETUP", setup), "/S", "/D=" + build.path(home)) == 0
    shutil.rmtree(data, ignore_errors=True)
    before = stored_in(shutil.copytree(RELEASE / "data", data))
    (home / "formcade.exe").write_text("older")

    assert wine(setup, "/S") == 0
    assert setup.name.split("-")[1] in desktop.run("wine", "reg", "query", UNINSTALL_KEY, "/v", "DisplayVersion")
    with subprocess.Popen(Build(home, is_windows=True).command("formcade"), env=desktop.env) as launcher:
        try:
            desktop.await_active("Formcade")
            time.sleep(1.5)
            desktop.screenshot().save(screens / "upgraded.png")
            desktop.keys("alt+f", "x")
            assert launcher.wait(20) == 0
        finally:
            launcher.kill()
    assert (data / "formcade-backup.db").exists()  # so this is the folder that it opened
    assert all(old and old <= new for old, new in zip(before, stored_in(data)))
    twin = start(title="Formcade", data=data)
    twin.press("Yogi Bear")
    kept = next(each for each in json.loads((RELEASE / "kept.json").read_text("utf-8")) if each["game"] == "yogi")
    assert twin.until(lambda form: form["paused"], "the kept game")["state"].items() >= kept["state"].items()
    assert wine(home / "uninstall.exe", "/S", "_?=" + build.path(home)) == 0


@pytest.mark.windows
def test_an_installation_for_all_users_replaces_ones_own_and_leaves_a_long_path_as_it_was(desktop: Desktop, build: Build) -> None:
    def system_path() -> str:
        return desktop.run("wine", "reg", "query", ENVIRONMENT_KEY, "/v", "Path").split("REG_EXPAND_SZ")[1].strip()

    def set_system_path(value: str) -> None:
        assert wine("reg", "add", ENVIRONMENT_KEY, "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", value, "/f") == 0

    wine = partial(run_under_wine, desktop)
    setup, drive = built("windows/Formcade-*-setup.exe"), Path(os.environ["WINEPREFIX"], "drive_c")
    own, home = app_data() / "Local/Programs/Formcade", drive / "Program Files/Formcade"
    shortcut = drive / "ProgramData/Microsoft/Windows/Start Menu/Programs/Formcade.lnk"
    original = system_path()
    long_path = original + "".join(f";C:\\Program Files\\Formcade {number}" for number in range(100))
    set_system_path(long_path)
    try:
        assert wine(os.environ.get("FORMCADE_TEST_OLD_SETUP", setup), "/S") == 0 and (own / "formcade.exe").exists()
        assert wine(setup, "/S", "/AllUsers") == 0 and wine(setup, "/S", "/allusers") == 0
        assert (home / "formcade.exe").exists() and shortcut.exists() and not (own / "formcade.exe").exists()
        assert wine("reg", "query", UNINSTALL_KEY) != 0 and wine("reg", "query", r"HKCU\Software\Classes\.formcade") != 0
        assert system_path() == long_path + r";C:\Program Files\Formcade"
        set_system_path(system_path().replace(long_path, original))  # Wine's cmd cannot search so long a path
        assert setup.name.split("-")[1] in desktop.run("wine", "cmd", "/c", "formcade-cli", "--version")

        with subprocess.Popen(["wine", "start", "/wait", "/unix", ROOT / "tests/samples/spring-cup.formcade-contest"], env=desktop.env):
            desktop.await_active("Contest - Spring Cup")  # as by a double click
            desktop.keys("ctrl+w")
        set_system_path(long_path + r";C:\Program Files\Formcade;C:\Later")
        wait_until(lambda: uninstall_quietly(desktop, UNINSTALL_KEY_FOR_ALL) == 0, "the uninstaller")
        wait_until(lambda: not home.exists(), "the uninstaller to remove itself")
        assert system_path() == long_path + r";C:\Later" and not shortcut.exists()
        assert wine("reg", "query", UNINSTALL_KEY_FOR_ALL) != 0 and wine("reg", "query", r"HKLM\Software\Classes\.formcade") != 0
    finally:
        set_system_path(original)


@pytest.mark.windows
def test_a_file_that_cannot_be_written_fails_the_installation(desktop: Desktop, build: Build, tmp_path: Path) -> None:
    (tmp_path / "LICENSE.txt/in the way").mkdir(parents=True)
    words = ["wine", str(built("windows/Formcade-*-setup.exe")), "/S", "/D=" + build.path(tmp_path)]
    setup = subprocess.run(words, env=desktop.env, timeout=120)
    assert setup.returncode == 2 and not (tmp_path / "uninstall.exe").exists()
    assert "Formcade" not in desktop.run("wine", "reg", "query", UNINSTALL_KEY, "/v", "DisplayName")


@pytest.mark.linux
def test_the_debian_package_runs_outside_the_checkout(desktop: Desktop, data: Path, tmp_path: Path) -> None:
    subprocess.run(["cpack", "--config", ROOT / "build/release/CPackConfig.cmake", "-B", tmp_path], check=True, capture_output=True)
    subprocess.run(["dpkg-deb", "-x", next(tmp_path.glob("*.deb")), tmp_path / "root"], check=True)
    unpacked = Build(tmp_path / "root/usr/bin")
    assert unpacked.last_state("play", "echo", "--bot", "best", "--quiet")["status"] == "won"
    with subprocess.Popen([*unpacked.command("formcade"), "yogi", "--data-dir", data], env=desktop.env, cwd="/") as game:
        try:
            desktop.await_active("Yogi Bear")
        finally:
            game.kill()
