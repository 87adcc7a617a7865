"""Collects every text that a player sees, and updates or checks the catalogues. It runs in the project's top folder."""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import polib

FOLDER = Path("res/translations")
KEYWORDS = ["_", "wxPLURAL:1,2", "Phrase", "Message", "Plural:1,2", "wxGETTEXT_IN_CONTEXT:1c,2"]
# The context of the texts that files and the database hold in English.
STORED = "stored"


def marked_texts(keywords: list[str]) -> polib.POFile:
    sources = sorted(str(file) for folder in ("games", "db", "forms") for file in Path(folder).rglob("*") if file.suffix in (".cpp", ".h"))
    command = ["xgettext", "--c++", "--from-code=UTF-8", "--add-location=file", "--output=-", "--keyword"]
    found = subprocess.run(command + [f"--keyword={each}" for each in keywords] + sources, stdout=subprocess.PIPE, check=True)
    return polib.pofile(found.stdout.decode())


def lines_of(pattern: str, line: str) -> Iterator[polib.POEntry]:
    for file in sorted(Path().glob(pattern)):
        for text in re.findall(line, file.read_text("utf-8"), re.MULTILINE):
            yield polib.POEntry(msgid=text, occurrences=[(str(file), "")])


def template() -> polib.POFile:
    stored = [*marked_texts(["StoredText"]), *lines_of("levels/*/*.txt", r"^(?:name:|; hint:|;) *(.+)"),
              *lines_of("levels/*/*.geojson", r'"FeatureCollection","name":"(.+?)"')]
    for entry in stored:
        entry.msgctxt = STORED
    texts = polib.POFile()
    seen = set()
    pages = lines_of("res/help/**/*.html", r"^ +(.+)")
    for entry in [*marked_texts(KEYWORDS), *polib.pofile(str(FOLDER / "toolkit.pot")), *pages, *stored]:
        if (entry.msgctxt, entry.msgid) not in seen:
            seen.add((entry.msgctxt, entry.msgid))
            texts.append(entry)
    return texts


def fixed_parts(text: str) -> tuple[list[str], bool, bool]:
    """What a translation must keep, beside the arguments that msgfmt checks: tags, key names, a mnemonic and a shortcut."""
    return sorted(re.findall(r"</?\w+>|\{\w+\}", text)), bool(re.search(r"&(?!\w+;)\w", text)), "\t" in text


def forms_of(entry: polib.POEntry) -> list[str]:
    return [entry.msgstr_plural[form] for form in range(len(entry.msgstr_plural))] or [entry.msgstr]


def faults_in(file: Path, texts: polib.POFile) -> Iterator[str]:
    compiled = subprocess.run(["msgfmt", "--check-format", "--output-file=-", file], capture_output=True)
    if compiled.returncode != 0:
        yield compiled.stderr.decode()
        return
    catalogue = {(entry.msgctxt, entry.msgid): entry for entry in polib.pofile(str(file))}
    for text in texts:
        entry = catalogue.pop((text.msgctxt, text.msgid), None)
        if entry is None or not entry.translated():
            yield f"{file}: {text.msgid!r} is not translated"
        elif (entry.msgid_plural, entry.flags) != (text.msgid_plural, text.flags):
            yield f"{file}: {text.msgid!r} is out of date; run tools/translations"
        elif any(fixed_parts(each) != fixed_parts(text.msgid) for each in forms_of(entry)):
            yield f"{file}: {text.msgid!r} must keep its tags, key names, mnemonic and shortcut"
    for _, unused in catalogue:
        yield f"{file}: {unused!r} is no longer used; run tools/translations"


def update(file: Path, texts: polib.POFile) -> None:
    texts.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    merged = subprocess.run(["msgmerge", "--quiet", "--no-fuzzy-matching", file, "-"], input=str(texts).encode(),
                            stdout=subprocess.PIPE, check=True)
    subprocess.run(["msgattrib", "--no-obsolete", "--force-po", "--width=110", "--output-file", file], input=merged.stdout, check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("catalogues", nargs="*", type=Path, default=sorted(FOLDER.glob("*.po")))
    arguments = parser.parse_args()
    texts = template()
    faults: list[str] = []
    for file in arguments.catalogues:
        if arguments.check:
            faults += faults_in(file, texts)
        else:
            update(file, texts)
    sys.stderr.writelines(fault + "\n" for fault in faults)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
