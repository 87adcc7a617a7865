"""Effects and sounds. A strip of each effect's frames is left in build/screens, to be looked at."""
import json
import sqlite3
import time
import wave
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from numpy.typing import NDArray
from PIL import Image, ImageGrab

from app import App
from builds import LINUX, ROOT, Build, pass_off_as_people
from conftest import Start
from desktop import wait_until
from maze_route import SHORT_MAZE
from test_game_windows import await_phase, level

WAIT = "\n" * 90


@dataclass
class Scene:
    game: str
    rows: list[str]
    commands: str
    words: tuple[object, ...] = ()


SQUARES = json.dumps({"features": [
    {"properties": {"name": f"Land {x}", "population": 10},
     "geometry": {"type": "Polygon", "coordinates": [[[x, 0], [x + 1, 0], [x + 1, 4], [x, 4]]]}} for x in range(10)]})
ENDINGS = {
    "maze-touched": Scene("maze", [SHORT_MAZE], WAIT + "drag 50 50 drag 50 20\n"),
    "maze-won": Scene("maze", [SHORT_MAZE], WAIT + "drag 16.7 16.7 drag 83 16.7\n"),
    "yogi-whistle": Scene("yogi", ["........", "..TTT...", "..THT..B", "..T.T...", "...E...."], "up\n" * 400),
    "snake-crash": Scene("snake", [*["." * 14] * 2, "#" * 14, *["." * 14] * 11], "\n" * 30, ("--difficulty", "easy")),
    "labyrinth-fire": Scene("labyrinth", ["#" * 9, "#.......#", "#.#####.#", "#.......#", "#" * 9], "\n" * 3000),
    "tron-shatter": Scene("tron", ["#" * 30, *["#" + "." * 28 + "#"] * 5, "#1" + "." * 26 + "2#", *["#" + "." * 28 + "#"] * 5, "#" * 30],
                          "\n" * 30),
    "cure-end": Scene("cure", [SQUARES], "\n" * 999),
    "echo-exit": Scene("echo", [".......", "..@X...", "......."], WAIT + "right\n"),
}


def watch(start: Start, folder: Path, scene: Scene) -> App:
    replay = folder / "scene.formcade"
    words = ("--level", level(folder, *scene.rows)) if scene.rows else ()
    LINUX.output("play", scene.game, *words, *scene.words, "--seed", 1, "--quiet", "--record", replay, stdin=scene.commands)
    return start(replay, title=scene.game.capitalize())


def film(app: App, rect: list[int], keep_as: Path, seconds: float = 0.1) -> list[bytes]:
    """Eight frames of the field, that far apart."""
    x, y, width, height = rect
    frames = []
    for _ in range(8):
        due = time.monotonic() + seconds
        frames.append(ImageGrab.grab((x, y, x + width, y + height), xdisplay=app.desktop.env["DISPLAY"]))
        time.sleep(max(0.0, due - time.monotonic()))
    strip = Image.new("RGB", (8 * width, height))
    for number, frame in enumerate(frames):
        strip.paste(frame, (number * width, 0))
    strip.reduce(2).save(keep_as)
    return [frame.tobytes() for frame in frames]


def film_the_end(app: App, keep_as: Path) -> list[bytes]:
    rect = app.control("field")["rect"]
    app.press("position", 0.5)
    app.desktop.keys("End")
    await_phase(app, "over")
    app.desktop.keys("Prior")  # a seek plays no effects, so the last tenth is played
    time.sleep(0.1)
    await_phase(app, "over", 60)
    return film(app, rect, keep_as)


@pytest.mark.parametrize("name", ENDINGS)
def test_each_game_has_an_ending_that_moves_and_then_rests(start: Start, tmp_path: Path, screens: Path, name: str) -> None:
    app = watch(start, tmp_path, ENDINGS[name])
    assert len(set(film_the_end(app, screens / f"effect-{name}.png"))) >= 3
    time.sleep(1.4)
    assert len(set(film(app, app.control("field")["rect"], tmp_path / "rest.png", 0.02))) == 1


@pytest.mark.parametrize(("name", "scene", "field", "value"), [
    ("yogi-basket", Scene("yogi", ["........", "...EB..B", "........"], WAIT + "right\n" + WAIT), "score", 1),
    ("snake-mouse", Scene("snake", [], "", ("--bot", "best", "--ticks", 60, "--difficulty", "easy")), "score", 1),
    ("echo-rewind", Scene("echo", [".......", "1.@.A.X", "......."], "left\n" + WAIT + "rewind\n" + WAIT), "echoes_left", 1),
    ("park-cleared", Scene("yogi", [], "", ("--bot", "best", "--ticks", 700)), "level", 2),
    ("labyrinth-escaped", Scene("labyrinth", [], "", ("--bot", "best", "--ticks", 500)), "level", 2)])
def test_what_happens_in_play_is_shown(start: Start, tmp_path: Path, screens: Path,
                                       name: str, scene: Scene, field: str, value: int) -> None:
    app = watch(start, tmp_path, scene)
    rect = app.control("field")["rect"]
    tick = app.until(lambda form: form["state"][field] == value, name, 60)["state"]["tick"]
    wait_until(lambda: app.look()["effects"] > 0, "an effect")  # the pieces move by themselves, so changing frames prove none
    assert len(set(film(app, rect, screens / f"effect-{name}.png", 0.14 if field == "level" else 0.07))) >= 3
    if field == "level":
        app.until(lambda form: form["state"]["tick"] > tick + 5, "the next level to go on")


def test_a_snake_that_only_moves_shows_no_effect(start: Start, tmp_path: Path) -> None:
    app = watch(start, tmp_path, Scene("snake", ["." * 40] * 40, "\n" * 5))
    assert app.until(lambda form: form["phase"] == "over", "the end")["state"]["score"] == 0 and app.look()["effects"] == 0


def test_reduce_motion_is_remembered_and_stills_the_effects(start: Start, tmp_path: Path, screens: Path) -> None:
    app = start("maze")
    app.more("o", "m")
    app.exit()
    app = watch(start, tmp_path, ENDINGS["snake-crash"])
    app.menu("o")
    app.until(lambda form: any(item["checked"] for item in form["menus"][2]["items"] if item["label"] == "Reduce Motion"), "the mark")
    app.desktop.keys("Escape", *["Escape"] * app.build.is_windows)
    assert len(set(film_the_end(app, screens / "effect-reduced.png")[2:6])) == 1


def test_a_new_record_is_celebrated(start: Start, build: Build, data: Path, tmp_path: Path, screens: Path) -> None:
    room = level(tmp_path, ".......", "..@X...", ".......")
    build.output("play", "echo", "--level", room, "--name", "Slow", "--data-dir", data, stdin="wait\nright\n")
    pass_off_as_people(data)
    app = start("echo", "--level", room)
    rect = app.control("field")["rect"]
    app.desktop.keys("d")
    assert len(set(film(app, rect, screens / "effect-record.png"))) >= 3
    assert app.control("story")["label"] == "1 move: a new record!\nThe old record: 2 moves, by Slow"


def samples_of(name: str) -> NDArray[np.float64]:
    with wave.open(str(ROOT / "res/sounds" / name)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22050), name
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


@pytest.mark.linux
def test_every_sound_has_a_fitting_level_and_spectrum_and_every_game_some_of_its_own() -> None:
    files = sorted(file.relative_to(ROOT / "res/sounds") for file in (ROOT / "res/sounds").rglob("*.wav"))
    assert {str(file.parent) for file in files} == {".", "maze", "yogi", "snake", "labyrinth", "tron", "cure", "echo"}
    for file in files:
        samples = samples_of(str(file))
        power, hertz = np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / 22050)
        assert -22 <= 20 * np.log10(np.abs(samples).max()) <= -9, file
        assert power[(hertz >= 150) & (hertz <= 4500)].sum() > 0.9 * power.sum(), file
        assert max(abs(samples[0]), abs(samples[-1]), abs(samples.mean())) < 0.002, file


def record_a_win(start: Start, build: Build, data: Path, folder: Path, settings: dict[str, int]) -> NDArray[np.float64]:
    """What the mixer puts out while Echo is rewound and won."""
    build.output("play", "maze", "--bot", "best", "--quiet", "--name", "Ann", "--data-dir", data)
    with closing(sqlite3.connect(data / "formcade.db")) as database, database:
        database.executemany("REPLACE INTO settings VALUES (?, ?)", settings.items())
    output = folder / "mixed.raw"
    output.touch()
    app = start("echo", "--level", level(folder, "1.@.A.X"), env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": build.path(output)})
    app.desktop.keys("a", "a", "r", "space", "d", "d", "d", "d")
    app.result()
    sizes: list[int] = []

    def is_closed() -> bool:
        time.sleep(1)
        sizes.append(output.stat().st_size)
        return sizes[-2:] == [sizes[-1]] * 2

    wait_until(is_closed, "the device to be closed")
    return np.frombuffer(output.read_bytes(), "<i2") / 32768


@pytest.mark.parametrize(("volume", "gain"), [(100, 1), (50, 0.25)])
@pytest.mark.sanitized
@pytest.mark.both
def test_overlapping_sounds_are_all_heard(start: Start, build: Build, data: Path, tmp_path: Path, volume: int, gain: float) -> None:
    mixed = record_a_win(start, build, data, tmp_path, {"volume": volume})
    spans = []
    for name in ("echo/rewound.wav", "echo/exit-reached.wav", "win.wav"):
        sound = samples_of(name)
        begins = int(np.argmax(np.fft.irfft(np.fft.rfft(mixed) * np.conj(np.fft.rfft(sound, len(mixed))))))
        spans.append((begins, begins + len(sound)))
        mixed[begins:begins + len(sound)] -= gain * sound
    assert spans[2][0] < spans[1][1]
    assert np.abs(mixed).max() < 0.001  # they were all there, whole, and nothing else was


def test_with_no_sound_device_the_game_is_played_all_the_same(start: Start, tmp_path: Path) -> None:
    app = start("echo", "--level", level(tmp_path, "@X"), env={"SDL_AUDIODRIVER": "none"})
    app.desktop.keys("d")
    app.result()
    assert not app.look()["messages"]


def test_muted_is_silent(start: Start, build: Build, data: Path, tmp_path: Path) -> None:
    assert not record_a_win(start, build, data, tmp_path, {"sound": 0}).any()
