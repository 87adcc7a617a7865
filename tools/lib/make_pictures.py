"""Takes the manual's pictures from the running program. tools/make-pictures runs it."""

import argparse
import io
import json
import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from app import App
from builds import LINUX, ROOT, Build, pass_off_as_people
from desktop import Desktop, wait_until

IMAGES = ROOT / "docs/images"
CONTEST = ROOT / "tests/samples/spring-cup.formcade-contest"
MOST_BYTES = 150_000
MOST_MONTAGE_BYTES = 400_000
TILE = (480, 330)
CAPTION_HEIGHT = 40
GAP = 10
BACKGROUND = "#1b2130"


@dataclass(frozen=True)
class Scene:
    """A moment in a bot's game. Its replay is entered at the tick `lead_in` before, so that the effects are under way."""

    title: str
    level: str | None
    flags: str
    tick: int
    lead_in: int


@dataclass(frozen=True)
class Shot:
    title: str
    window: Image.Image
    detail: Image.Image  # the part that the montage shows


SCENES = {
    "maze": Scene("Maze", "11-three-promises", "--bot best --seed 1", 150, 60),
    "yogi": Scene("Yogi Bear", "18-horseshoe-bend", "--bot best --seed 1", 500, 60),
    "snake": Scene("Snake", "07-scarab", "--bot best --seed 1 --option mode=journey", 130, 20),
    "labyrinth": Scene("Labyrinth", "08-the-treasury", "--bot best --seed 1 --option mode=hunt", 900, 60),
    "tron": Scene("Tron", "06-starfield", "--bot normal --seed 1 --option riders=4 --option rider3=normal --option rider4=normal", 48, 10),
    "cure": Scene("Cure", None, "--bot novice --seed 1 --option mode=response", 62, 4),
    "echo": Scene("Echo", "28-clockwork", "--bot best --seed 1", 420, 60),
}

# For each pupil: the maze's time in ms, the park's baskets and time, and the duel's time. None is a round that was not won.
PUPILS: dict[str, tuple[int, int, int, int | None]] = {
    "Pupil A": (14_200, 6, 21_400, 19_800),
    "Pupil B": (11_900, 6, 26_100, 12_400),
    "Pupil C": (17_600, 4, 30_900, None),
    "Pupil D": (12_700, 6, 18_300, 15_500),
    "Pupil E": (21_300, 6, 24_700, 27_100),
    "Pupil F": (15_800, 5, 33_500, 23_600),
}


def save(picture: Image.Image, name: str, most_bytes: int = MOST_BYTES) -> None:
    """With all its colours if that is small enough, and otherwise with as many as are."""
    opaque = picture.convert("RGBA")  # libimagequant would take the padding of a scaled RGB picture for transparency
    for colors in (None, 256, 192, 128, 96, 64):
        png = io.BytesIO()
        reduced = opaque.quantize(colors, Image.LIBIMAGEQUANT, dither=Image.Dither.NONE) if colors else picture
        reduced.save(png, "PNG", optimize=True)
        if png.tell() <= most_bytes:
            break
    (IMAGES / f"{name}.png").write_bytes(png.getvalue())
    print(f"{name}.png: {picture.width} x {picture.height}, {png.tell() // 1000} KB", flush=True)


class Studio:
    def __init__(self, desktop: Desktop, build: Build, scratch: Path) -> None:
        self.desktop, self.build, self.scratch = desktop, build, scratch

    @contextmanager
    def running(self, name: str, title: str, *words: object) -> Iterator[App]:
        app = App(self.desktop, self.build, self.scratch / name, *words)
        try:
            app.look()
            self.desktop.await_active(title)
            yield app
        finally:
            app.kill()

    def shoot(self, title: str, detail: list[int] | None = None) -> Shot:
        """The active window without its frame. `detail` is a rectangle on the screen."""
        screen = self.desktop.screenshot()
        facts = self.desktop.run("xwininfo", "-id", self.desktop.run("xdotool", "getactivewindow").strip())
        window = [int(number) for number in re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", facts)]
        return Shot(title, *(screen.crop((x, y, x + width, y + height)) for x, y, width, height in (window, detail or window)))

    def settle(self) -> None:
        """Takes the pointer away, and lets the window paint itself."""
        self.desktop.release_everything()
        time.sleep(1)

    def game(self, game: str) -> Shot:
        scene, replay = SCENES[game], self.scratch / f"{game}.formcade"
        level = ["--level", ROOT / f"levels/{game}/{scene.level}.txt"] if scene.level else []
        length = self.build.last_state("play", game, *level, *scene.flags.split(), "--ticks", 2 * scene.tick, "--quiet",
                                       "--record", replay)["tick"]
        assert length > scene.tick, f"the bot's game of {game} ends at tick {length}, before its picture"
        with self.running(game, scene.title, replay) as app:
            app.desktop.keys("p")
            app.until(lambda form: form["paused"], "the pause")
            app.press("position", (scene.tick - scene.lead_in) / length)
            field = app.control("field")["rect"]
            app.press("Play")
            self.desktop.release_everything()
            app.until(lambda form: form["state"]["tick"] >= scene.tick, f"the moment in {game}", 120)
            return self.shoot(scene.title, field)

    def launcher(self) -> Shot:
        """As a player sees it who has earned some stars."""
        data = self.scratch / "launcher"
        for game, count in {"maze": 8, "yogi": 5, "snake": 2, "labyrinth": 2, "tron": 3, "echo": 11}.items():
            flags = {"snake": ["--option", "mode=journey"], "tron": ["--difficulty", "easy"]}.get(game, [])
            for level in sorted((ROOT / "levels" / game).glob("*.txt"))[:count]:
                self.build.output("play", game, "--level", level, *flags, "--bot", "normal" if game == "tron" else "best", "--seed", 1,
                                  "--quiet", "--name", "Player 1", "--data-dir", data)
        self.build.output("play", "cure", "--difficulty", "easy", "--option", "mode=response", "--bot", "best", "--seed", 1,
                          "--quiet", "--name", "Player 1", "--data-dir", data)
        pass_off_as_people(data)
        with closing(sqlite3.connect(data / "formcade.db")) as database, database:
            database.execute("INSERT INTO settings VALUES ('name', 'Player 1')")
        with self.running("launcher", "Formcade"):
            self.settle()
            return self.shoot("The launcher")

    def bots(self) -> Shot:
        shutil.copy(ROOT / "res/starters/micromouse.py", self.scratch / "mouse.py")
        with self.running("bots", "Formcade") as app:
            app.menu("f", "b")
            self.desktop.await_active("Bots")
            app.retype("program", str(self.scratch / "mouse.py"))
            app.pick("speed", "4 ×", "Down")
            app.press("Run")
            wait_until(lambda: app.control("moves")["count"] > 300, "the mouse to explore")
            app.press("Pause")
            app.retype("program", "mouse.py")  # a scratch folder's path would say nothing
            self.settle()
            return self.shoot("Bots")

    def standings(self) -> Shot:
        with self.running("standings", "Contest -", CONTEST) as app:
            app.desktop.keys("ctrl+w")
            app.process.wait(20)
        enter_results(self.scratch / "standings/formcade.db")
        with self.running("standings", "Contest -", CONTEST) as app:
            app.press("Standings")
            self.desktop.await_active("Standings")
            wait_until(lambda: app.control("scores")["count"] == len(PUPILS), "the pupils' standings")
            self.settle()
            return self.shoot("Standings")


def enter_results(file: Path) -> None:
    """Gives the pupils their scores in the contest that this database holds."""
    with closing(sqlite3.connect(file)) as database, database:
        [(contest,)] = database.execute("SELECT id FROM contests")
        for number, stage in enumerate(json.loads(CONTEST.read_text("utf-8"))["rounds"], 1):
            table = database.execute("INSERT INTO score_tables (game, key) VALUES (?, ?)",
                                     (stage["game"], f"contest:{contest}:{number}")).lastrowid
            for name, (maze_ms, baskets, park_ms, duel_ms) in PUPILS.items():
                score, ms, major = {"maze": (maze_ms, maze_ms, maze_ms), "yogi": (baskets, park_ms, -baskets),
                                    "tron": (1, duel_ms, -1)}[stage["game"]]
                if ms is not None:
                    database.execute("INSERT INTO scores (uid, table_id, name, name_key, score, ms, detail1, detail2, detail3, major,"
                                     " minor, played_at) VALUES (?1 || ?2, ?1, ?2, lower(?2), ?3, ?4, 1, 0, 0, ?5, ?6, 0)",
                                     (table, name, score, ms, major, 0 if stage["game"] == "maze" else ms))


def montage(shots: list[Shot]) -> Image.Image:
    """Four to a row, each over its title."""
    width, height = TILE[0] + GAP, TILE[1] + CAPTION_HEIGHT + GAP
    sheet = Image.new("RGB", (4 * width + GAP, (len(shots) + 3) // 4 * height + GAP), BACKGROUND)
    font = ImageFont.truetype("DejaVuSans-Bold.ttf", 26)
    for index, shot in enumerate(shots):
        left, top = GAP + index % 4 * width, GAP + index // 4 * height
        tile = shot.detail.copy()
        tile.thumbnail(TILE, Image.Resampling.LANCZOS)
        sheet.paste(tile, (left + (TILE[0] - tile.width) // 2, top + (TILE[1] - tile.height) // 2))
        ImageDraw.Draw(sheet).text((left + TILE[0] // 2, top + TILE[1] + CAPTION_HEIGHT // 2), shot.title, "white", font, anchor="mm")
    return sheet


def main(build: Build = LINUX) -> None:
    known = ["standings", "bots", "launcher", *SCENES]
    parser = argparse.ArgumentParser(prog="tools/make-pictures", description="Takes the manual's pictures, in docs/images.")
    parser.add_argument("names", nargs="*", metavar="PICTURE", help=f"any of {', '.join(known)}; all, and their montage, if none is given")
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"there is no picture {unknown.pop()}")
    shots = {}
    with tempfile.TemporaryDirectory() as scratch, closing(Desktop("1600x1000")) as desktop:
        studio = Studio(desktop, build, Path(scratch))
        for name in names:
            shots[name] = studio.game(name) if name in SCENES else getattr(studio, name)()
            save(shots[name].window, name)
    if set(names) == set(known):
        save(montage([shots[name] for name in ("launcher", *SCENES)]), "games", MOST_MONTAGE_BYTES)


if __name__ == "__main__":
    main()
