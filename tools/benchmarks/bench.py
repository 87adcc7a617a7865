"""Measures Formcade. docs/performance.md and docs/balance.md give each figure with its method."""

import argparse
import itertools
import os
import shutil
import sqlite3
import statistics
import subprocess
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import levels
import mice
from builds import LINUX, ROOT, WINDOWS, Build
from desktop import Desktop
from tron_match import match

GAMES = ["maze", "yogi", "snake", "labyrinth", "tron", "cure", "echo"]
QUICK_GAMES = [game for game in GAMES if game != "cure"]
FIRST_MAZE_START = (735, 352)  # on the screen, in a window of the default size


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.desktop = Desktop("1920x1080")

    def inside(self, build: Build, measure: str, *words: object, data: str = "data") -> str:
        """Runs a measure that lives inside the real program."""
        output = self.scratch / "output"
        with output.open("w") as file:
            subprocess.run(build.command("formcade-bench") + build.words((*words, "--data-dir", self.scratch / data)), check=True,
                           env={**self.desktop.env, "FORMCADE_MEASURE": measure}, stdout=file, stderr=subprocess.DEVNULL)
        return output.read_text().strip()

    def replay(self, game: str) -> Path:
        """A bot's game that lasts longer than any measure here."""
        file = self.scratch / f"{game}.formcade"
        levels = sorted((ROOT / "levels" / game).glob("*.txt"))
        level = ["--level", levels[9]] if game in ("maze", "yogi", "snake") else ["--level", levels[-1]] if game == "echo" else []
        if not file.exists():
            LINUX.output("play", game, *level, "--seed", 1, "--bot", "normal" if game == "tron" else "best", "--ticks", 3000,
                         "--quiet", "--record", file)
        return file

    def time_to_window(self, command: list[str]) -> float:
        watch = ["xprop", "-spy", "-root", "_NET_CLIENT_LIST"]
        with subprocess.Popen(watch, env=self.desktop.env, stdout=subprocess.PIPE, text=True) as spy:
            assert spy.stdout
            spy.stdout.readline()
            began = time.perf_counter()
            with subprocess.Popen(command, env=self.desktop.env, stderr=subprocess.DEVNULL) as program:
                while "0x" not in spy.stdout.readline():
                    pass
                seconds = time.perf_counter() - began
                program.kill()
            spy.kill()
        time.sleep(0.1)
        return seconds

    def launch(self) -> None:
        LINUX.output("play", "maze", "--bot", "best", "--quiet", "--name", "first", "--data-dir", self.scratch / "launch")
        formcade = [*LINUX.command("formcade"), "--data-dir", str(self.scratch / "launch")]
        commands = {"sgt-net": ["/usr/games/sgt-net"], "launcher": formcade, "maze": [*formcade, "maze"]}
        rounds = [{name: self.time_to_window(command) for name, command in commands.items()} for _ in range(41)]
        medians = {name: statistics.median(each[name] for each in rounds) for name in commands}
        for name, seconds in medians.items():
            print(f"{name}: {1000 * seconds:.0f} ms, {seconds / medians['sgt-net']:.2f} x sgt-net")

    @contextmanager
    def playing(self, game: str) -> Iterator[int]:
        """The program's process id, while its demo plays. In the Maze the real mouse drags, 100 times a second."""
        level = {"labyrinth": 9, "yogi": 9, "snake": 8, "echo": -1}.get(game)
        words = [] if level is None else ["--level", sorted((ROOT / "levels" / game).glob("*.txt"))[level]]
        command = LINUX.command("formcade") + LINUX.words((game, *words, "--seed", 1, "--data-dir", self.scratch / game))
        with ExitStack() as stack:
            def spawn(words: list[str]) -> int:
                process = stack.enter_context(subprocess.Popen(words, env=self.desktop.env, stderr=subprocess.DEVNULL))
                stack.callback(process.kill)
                return process.pid

            pid = spawn(command)
            self.desktop.await_active(game.capitalize())
            if game == "maze":
                self.desktop.do("mousemove", *FIRST_MAZE_START, "mousedown", 1)
                spawn(["xdotool", *(word for step in ([1] * 5 + [-1] * 5) * 100
                                    for word in ("mousemove_relative", "--", str(step), "0", "sleep", "0.01"))])
            else:
                for key in [*(["Return", "Return"] if game == "cure" else []), "alt+h", "d", *(["alt+w"] if game == "echo" else [])]:
                    time.sleep(0.7)
                    self.desktop.keys(key)
            if game == "cure":  # on to the height of the outbreak
                self.desktop.keys("ctrl+3")
                time.sleep(20)
                self.desktop.keys("ctrl+1")
            time.sleep(1)
            yield pid
        self.desktop.release_everything()

    def load(self) -> None:
        def named(thread: Path) -> str:
            with suppress(OSError):  # it may have ended
                return (thread / "comm").read_text()
            return ""

        def processor_use(threads: list[Path], seconds: float) -> float:
            def used() -> dict[Path, int]:
                times = {}
                for thread in threads:
                    with suppress(OSError):  # it may have ended
                        times[thread] = int((thread / "schedstat").read_text().split()[0])
                return times
            before = used()
            time.sleep(seconds)
            return sum(after - before[thread] for thread, after in used().items()) / seconds / 1e7

        for game in GAMES:
            with self.playing(game) as pid:
                # In the other games, a thread that is neither the first nor the sound's is a bot's.
                threads = [thread for thread in Path(f"/proc/{pid}/task").iterdir()
                           if game == "cure" or thread.name == str(pid) or named(thread).startswith("SDL")]
                playing = processor_use(threads, 5)
                resident = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20
                self.desktop.keys("p")
                time.sleep(5 if game == "maze" else 3)
                threads = list(Path(f"/proc/{pid}/task").iterdir())
                print(f"{game}: {resident:.0f} MiB; {playing:.1f}% of a core playing, {processor_use(threads, 1.5):.2f}% paused")

    def frames(self) -> None:
        builds = {"Linux": LINUX, "Wine": WINDOWS} if "WINEPREFIX" in os.environ else {"Linux": LINUX}
        maze, scrolling = self.scratch / "large.txt", self.scratch / "large.formcade"
        maze.write_text(LINUX.output("generate", "maze", "--seed", 1, "--size", "64x64"))
        LINUX.output("play", "maze", "--level", maze, "--bot", "best", "--ticks", 3000, "--quiet", "--record", scrolling)
        response = self.scratch / "response.formcade"
        LINUX.output("play", "cure", "--option", "mode=response", "--seed", 1, "--bot", "best", "--quiet", "--record", response)
        variants: dict[str, list[object]] = {
            "the last park": ["yogi", "--level", sorted((ROOT / "levels/yogi").iterdir())[-1], "--bot", "best"],
            "a journey": ["snake", "--option", "mode=journey", "--bot", "best"],
            "four riders": ["tron", "--option", "riders=4", "--option", "match=3", "--bot", "normal"],
            "a moving maze": ["maze", "--level", sorted((ROOT / "levels/maze").iterdir())[-1], "--bot", "best"]}
        for title, words in variants.items():
            LINUX.output("play", *words, "--seed", 1, "--ticks", 3000, "--quiet", "--record", self.scratch / f"{title}.formcade")
        for name, build in builds.items():
            for title in variants:
                print(f"{name}, {title}: {self.inside(build, 'frames', self.scratch / f'{title}.formcade')}")
            for game in GAMES:
                print(f"{name}, {game}: {self.inside(build, 'frames', self.replay(game))}")
            print(f"{name}, cure's Response: {self.inside(build, 'frames', response)}")
            print(f"{name}, a maze that scrolls: {self.inside(build, 'frames', scrolling)}")
            print(f"{name}, input in the Maze: {self.inside(build, 'input', 'maze')}")
        if WINDOWS not in builds.values():
            print("Wine: skipped, as tools/installer has not been run")

    def drawing(self) -> None:
        for name, build in ({"Linux": LINUX, "Wine": WINDOWS} if "WINEPREFIX" in os.environ else {"Linux": LINUX}).items():
            command = f'"{build.path(Path(build.command("sample-bot")[-1]))}" painter'
            self.desktop.env["FORMCADE_MOUSE"] = command
            print(f"{name}, 512 drawing commands a move: {self.inside(build, 'drawing', data=f'drawing on {name}')}")

    def soak(self) -> None:
        for game in GAMES:
            print(f"{game}: {self.inside(LINUX, 'soak', self.replay(game))}")

    def scores(self) -> None:
        for count in (1000, 100_000):
            data = self.scratch / f"scores-{count}"
            LINUX.output("play", "maze", "--bot", "best", "--quiet", "--name", "first", "--data-dir", data)
            with closing(sqlite3.connect(data / "formcade.db")) as database, database:
                rows = ((n, f"Player {n * 7919 % 5000}", n * 104_729 % 600_000, 1_700_000_000_000 + n * 60_000) for n in range(1, count))
                database.executemany("INSERT INTO scores VALUES (NULL, ?1, 1, ?2, lower(?2), ?3, ?3, 0, 0, 0, ?3, 0, ?4, 'person', 0)",
                                     rows)
            print(f"{count} scores: {self.inside(LINUX, 'scores', data=data.name)}")

    def class_files(self, games: list[str], scores: int) -> Path:
        """30 pupils have the same runs under their own names. Each copy is checked afresh, so that saves the merge nothing."""
        model, folder = self.scratch / f"model {scores}", self.scratch / f"class {scores}"
        if folder.exists():
            return folder
        folder.mkdir()
        for number in range(scores):
            game = games[number % len(games)]
            levels = sorted((ROOT / "levels" / game).glob("*.txt"))
            words = {"tron": ["--bot", "normal", "--difficulty", "easy"], "snake": ["--bot", "best", "--option", "mode=journey"]}
            for seed in range(number, 10_000, scores + 1):  # a lost game may earn no score
                level = ["--level", levels[seed // len(games) % len(levels)]] if levels else []
                LINUX.output("play", game, *level, *words.get(game, ["--bot", "best"]), "--seed", seed, "--quiet",
                             "--name", "a", "--data-dir", model)
                with closing(sqlite3.connect(model / "formcade.db")) as database:
                    if database.execute("SELECT count(*) FROM scores").fetchone()[0] > number:
                        break
        for pupil in range(30):
            with closing(sqlite3.connect(shutil.copy(model / "formcade.db", folder / f"{pupil}.db"))) as database, database:
                database.execute("UPDATE scores SET uid = uid || ?1, name = ?1, name_key = ?1", (f"pupil {pupil}",))
                for recording, content in database.execute("SELECT id, content FROM recordings").fetchall():
                    replay = zlib.decompress(content).replace(b'"players":["a"]', b'"players":["pupil %d"]' % pupil)
                    database.execute("UPDATE recordings SET size = ?, content = ? WHERE id = ?",
                                     (len(replay), zlib.compress(replay), recording))
        return folder

    def merge(self) -> None:
        for games, scores in ((QUICK_GAMES, 200), (["cure"], 5)):
            folder, seconds = self.class_files(games, scores), []
            for attempt in range(5):
                began = time.perf_counter()
                reports = LINUX.output("merge", folder, "--data-dir", self.scratch / f"teacher {scores} {attempt}").splitlines()
                seconds.append(time.perf_counter() - began)
            outcomes = {report.split(": ")[1].split(";")[0] for report in reports}
            print(f"{', '.join(games)}: {len(reports)} files, each {' or '.join(outcomes)}; "
                  f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")

    def answering(self) -> None:
        shutil.copytree(self.class_files(QUICK_GAMES, 200), self.scratch / "answering/class")
        crates = ["." * 12, ".O" * 6] * 4  # which the checker pushes about until it gives up
        (self.scratch / "answering/slow.txt").write_text("\n".join(["@" + "." * 11, *crates, "#" * 11 + "A", "#" * 9 + "1.X"]))
        print(self.inside(LINUX, "answering", "echo", data="answering"))

    def seek(self) -> None:
        print(self.inside(LINUX, "seek"))

    def check(self) -> None:
        for game, (width, height) in {"maze": (20, 20), "yogi": (20, 14), "snake": (20, 14), "labyrinth": (31, 31), "tron": (35, 25),
                                      "echo": (10, 7)}.items():
            figures = []
            for size in (f"{width}x{height}", f"{round(width * 10**0.5)}x{round(height * 10**0.5)}"):
                level = self.scratch / "level.txt"
                text = LINUX.output("generate", game, "--seed", 1, "--size", size)
                level.write_text("".join(line for line in text.splitlines(True) if not line.startswith("solution")))
                began = time.perf_counter()
                done = subprocess.run(["/usr/bin/time", "-f", "%M", *LINUX.command("formcade-cli"), "check", game, level],
                                      capture_output=True, text=True)
                figures.append(f"{size} {done.stdout.split(': ')[1].strip()} in {1000 * (time.perf_counter() - began):.0f} ms, "
                               f"{int(done.stderr.split()[-1]) / 1024:.0f} MiB")
            print(f"{game}: {'; '.join(figures)}")

    def cure(self) -> None:
        for difficulty in ("easy", "normal", "hard"):
            for bot in ("idle", "random", "best", *(("vaccine", "treatment") if difficulty == "normal" else ())):
                began = time.perf_counter()
                ends = [LINUX.last_state("play", "cure", "--difficulty", difficulty, "--bot", bot, "--seed", seed, "--quiet")
                        for seed in range(200)]
                minutes = sorted(end["ms"] / 60_000 for end in ends)
                print(f"{difficulty}, {bot}: won {sum(end['status'] == 'won' for end in ends) / 2:.1f}%; minutes {minutes[0]:.1f} to "
                      f"{minutes[-1]:.1f}, median {minutes[100]:.1f}; {(time.perf_counter() - began) * 5:.0f} ms a game")

    def regions(self) -> None:
        for bot in ("idle", "best"):
            words = ("play", "cure", "--level", ROOT / "tests/samples/regions-compact.geojson", "--quiet")
            won = [sum(LINUX.last_state(*words, "--difficulty", difficulty, "--bot", bot, "--seed", seed)["status"] == "won"
                       for seed in range(1000, 1100)) for difficulty in ("easy", "normal", "hard")]
            print(f"{bot}: won {won[0]}% on Easy, {won[1]}% on Normal, {won[2]}% on Hard")

    def response(self) -> None:
        for words in ("bots from=30000", "choices difficulty=hard seeds=150", "upgrades difficulty=hard seeds=150",
                      "recipes difficulty=hard", "recipes difficulty=normal from=30000", "maps difficulty=hard seeds=100"):
            subprocess.run([*LINUX.command("formcade-balance"), *words.split()], check=True)

    def explorer(self) -> None:
        for bot in ("explorer", "deaf"):
            escapes = [LINUX.last_state("play", "labyrinth", "--bot", bot, "--seed", seed, "--ticks", 90_000, "--quiet")["score"]
                       for seed in range(1000, 1200)]
            print(f"{bot}: escapes a mean of {statistics.mean(escapes):.1f} labyrinths, median {statistics.median(escapes):.0f}; "
                  f"none in {escapes.count(0) / 2:.0f}% of games")

    def ladder(self) -> None:
        """Each computer against the one below, in the shipped arenas in turn, from both sides."""
        arenas = sorted((ROOT / "levels/tron").glob("*.txt"))

        def winner(stronger: str, weaker: str, seed: int) -> str:
            riders = [stronger, weaker][::1 if seed // len(arenas) % 2 == 0 else -1]
            end = LINUX.last_state("play", "tron", "--level", arenas[seed % len(arenas)], "--seed", seed, "--option", f"rider1={riders[0]}",
                                   "--difficulty", riders[1], "--bot", "best", "--quiet")
            return ["nobody", *riders][int(end["winner"])]

        for weaker, stronger in itertools.pairwise(["moth", "mole", "wasp", "fox", "owl", "champion"]):
            rounds = 60 if stronger == "champion" else 200
            winners = [winner(stronger, weaker, seed) for seed in range(2000, 2000 + rounds)]
            print(f"{stronger} against {weaker}: won {winners.count(stronger)} and drew {winners.count('nobody')} of {rounds}", flush=True)

    def match(self) -> None:
        if not self.options.rival:
            print("skipped: no --rival was given")
            return
        own = f"{LINUX.command('formcade-cli')[0]} tron-bot --ms {self.options.ms}"
        print(match(own, self.options.rival, sorted(self.options.maps.glob("*.txt")), self.options.games, self.scratch))

    def size(self) -> None:
        print("\n".join(f"{file.name}: {file.stat().st_size / 1e6:.2f} MB" for file in (ROOT / "build/windows").glob("Formcade-*"))
              or "skipped, as tools/installer has not been run")


def without_bench(section: Callable[[], None]) -> Callable[[Bench], None]:
    return lambda _: section()


SECTIONS: dict[str, Callable[[Bench], None]] = {section.__name__: section for section in (
    Bench.launch, Bench.load, Bench.frames, Bench.drawing, Bench.soak, Bench.scores, Bench.merge, Bench.answering, Bench.seek,
    Bench.check, Bench.cure, Bench.regions, Bench.response, Bench.explorer, Bench.ladder, Bench.match, Bench.size)}
SECTIONS |= {section.__name__: without_bench(section)
             for section in (levels.hunt, levels.parks, levels.journey, levels.mazes, mice.referee)}


def stolen_seconds() -> float:
    """How long a virtual machine's host has kept it waiting."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}; all if none is given")
    parser.add_argument("--rival", metavar="COMMAND", help="a Tron bot for the match")
    parser.add_argument("--maps", type=Path, default=ROOT / "levels/tron", metavar="DIR", help="the match's arenas")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--ms", type=int, default=50, help="the Champion's time for a move")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        try:
            for name in dict.fromkeys(options.sections) or SECTIONS:
                print(f"== {name}", flush=True)
                before = stolen_seconds()
                SECTIONS[name](bench)
                if (stolen := stolen_seconds() - before) >= 1:
                    print(f"The host took {stolen:.0f} s of processor time meanwhile, so these figures may be high.")
        finally:
            bench.desktop.close()


if __name__ == "__main__":
    main()
