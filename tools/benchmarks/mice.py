"""What refereeing micromice costs."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from builds import LINUX


def referee() -> None:
    """A compiled mouse on 500 generated mazes. The mouse's time includes the shell that starts it."""
    words = ["tournament", "maze", "--bot", f"mouse={LINUX.command('sample-bot')[0]} mouse", "--games", "500"]
    with tempfile.TemporaryFile("w+") as output:
        began = time.perf_counter()
        with subprocess.Popen(LINUX.command("formcade-cli") + words, stdout=output, stderr=subprocess.DEVNULL) as process:
            os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)  # its figures stay until it is reaped
            seconds = time.perf_counter() - began
            ticks = [int(field) / os.sysconf("SC_CLK_TCK") for field in Path(f"/proc/{process.pid}/stat").read_text().split()[13:17]]
        output.seek(0)
        print(output.read().strip())
    own, mouse = sum(ticks[:2]), sum(ticks[2:])
    print(f"{seconds:.1f} s in all. Processor time: the referee {own:.2f} s, the mouse {mouse:.2f} s, a ratio of {own / mouse:.2f}")
