"""A private CUPS server whose one queue, the default, prints to PDF files."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from desktop import wait_for, wait_until

PPD = "/usr/share/ppd/cups-pdf/CUPS-PDF_opt.ppd"

# The packaged cups-pdf backend needs root and writes to the user's home, so the queue gets its own, with the same driver.
# That driver is told to take PDF: by way of PostScript, GTK's text would become a picture.
TAKES_PDF = '*cupsFilter2: "application/vnd.cups-pdf application/pdf 0 -"\n'
BACKEND = """#!/bin/sh
[ $# -eq 0 ] && exit 0
cat "${6:--}" >"OUT/$1.part" && mv "OUT/$1.part" "OUT/$1.pdf"
"""


class Printer:
    def __init__(self) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="cups"))
        self._out = self._folder / "out"
        for name in ("out", "spool/tmp", "cache", "state", "bin/backend"):
            (self._folder / name).mkdir(parents=True)
        for name in ("filter", "daemon", "notifier"):
            (self._folder / "bin" / name).symlink_to(f"/usr/lib/cups/{name}")
        backend = self._folder / "bin/backend/pdf"
        backend.write_text(BACKEND.replace("OUT", str(self._out)))
        for path, mode in ((self._folder, 0o755), (self._out, 0o777), (backend, 0o755)):
            path.chmod(mode)

        self.socket = str(self._folder / "socket")
        (self._folder / "cupsd.conf").write_text(
            f"Listen {self.socket}\nBrowsing No\nDefaultAuthType None\n"
            "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n")
        places = {"ServerRoot": "", "ServerBin": "bin", "RequestRoot": "spool", "TempDir": "spool/tmp", "CacheDir": "cache",
                  "StateDir": "state", "ErrorLog": "log", "AccessLog": "log", "PageLog": "log", "Printcap": "printcap"}
        (self._folder / "files.conf").write_text("".join(f"{key} {self._folder / place}\n" for key, place in places.items()))
        self._server = subprocess.Popen(["/usr/sbin/cupsd", "-f", "-c", self._folder / "cupsd.conf", "-s", self._folder / "files.conf"])
        wait_until(Path(self.socket).exists, "the print server")
        (self._folder / "paper.ppd").write_text(Path(PPD).read_text() + TAKES_PDF)
        self._admin("-p", "Paper", "-E", "-v", "pdf:/", "-P", str(self._folder / "paper.ppd"))
        self._admin("-d", "Paper")

    def _admin(self, *words: str) -> None:
        subprocess.run(["/usr/sbin/lpadmin", "-h", self.socket, *words], check=True, capture_output=True)

    def close(self) -> None:
        self._server.terminate()
        self._server.wait()
        shutil.rmtree(self._folder, ignore_errors=True)

    def take_pages(self, keep_as: Path) -> list[str]:
        """Waits for a job, and returns the text of each page."""
        file = wait_for(lambda: next(self._out.glob("*.pdf"), None), "a printed file", 60)
        shutil.move(file, keep_as)
        text = subprocess.run(["pdftotext", "-layout", keep_as, "-"], capture_output=True, text=True, check=True).stdout
        return text.replace("\xad", "-").split("\f")[:-1]  # Wine names its hyphen as a soft one
