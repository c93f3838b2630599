#!/usr/bin/env python3
"""Runs clang-tidy on the sources that have not passed as they are: tidy.py BUILD_FOLDER CACHE_FOLDER SOURCE...

A pass is remembered by the content of the source, of the project's headers that it includes and of the settings,
so it holds in any checkout. Most of the time goes on headers, so a folder's sources are first checked as one text,
and one by one only if that fails. So a source can pass by an include of one before it, or a later one's use of a name.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)', re.MULTILINE)
# The one that ./run has installed comes before the system's.
TIDY = shutil.which("clang-tidy", path=os.path.expandvars("$HITLAB_CACHE/lint/bin")) or "clang-tidy"
BATCH = 16
# At an #undef, readability-duplicate-include forgets what it has seen.
BETWEEN_SOURCES = b"#undef HITLAB_NEXT_SOURCE\n"


@functools.cache
def includes(file: Path) -> list[Path]:
    folders = (file.parent, ROOT / "src", ROOT / "src/include", ROOT / "tests/unit", ROOT / "tests")
    candidates = (folder / name.decode() for name in INCLUDE.findall(file.read_bytes()) for folder in folders)
    return [path.resolve() for path in candidates if path.is_file()]


def fingerprint(source: Path, settings: str) -> str:
    files = [source]
    for file in files:
        files += [header for header in includes(file) if header not in files]
    digest = hashlib.sha256(settings.replace(str(ROOT), "").encode())
    for file in files:
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def tidy(source: str, flags: str) -> subprocess.CompletedProcess[str]:
    command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", source, "--", "-Wno-unknown-warning-option"]
    return subprocess.run(command + shlex.split(flags)[1:], text=True, capture_output=True, check=False)


def pass_together(names: list[str], flags: str) -> bool:
    # Their text and not includes, since some checks look at the main file alone.
    with tempfile.NamedTemporaryFile(suffix=".cpp") as joined:
        joined.write(BETWEEN_SOURCES.join((ROOT / name).read_bytes() for name in names))
        joined.flush()
        return tidy(joined.name, f"{flags} -iquote {shlex.quote(str((ROOT / names[0]).parent))}").returncode == 0


def main(build: str, cache: str, *names: str) -> int:
    database = json.loads(Path(build, "compile_commands.json").read_text())
    commands = {Path(entry["file"]): entry["command"].split(" -o ")[0] for entry in database}
    # The native build leaves out the page's sources and the fuzzers.
    flags = {name: commands.get(ROOT / name, commands[ROOT / "src/hosts/desktop/main.cpp"]) for name in names}
    version = subprocess.check_output([TIDY, "--version"], text=True).split("Host CPU")[0]
    settings = version + (ROOT / ".clang-tidy").read_text()
    Path(cache).mkdir(parents=True, exist_ok=True)
    marks = {name: Path(cache, fingerprint(ROOT / name, settings + flags[name])) for name in names}

    def check(batch: list[str]) -> bool:
        together = len(batch) > 1 and pass_together(batch, flags[batch[0]])
        for name in batch:
            done = None if together else tidy(name, flags[name])
            if done and done.returncode != 0:
                print(f"{name}\n{done.stdout}{done.stderr}", flush=True)
            else:
                print(name, flush=True)
                marks[name].touch()
        return all(marks[name].exists() for name in batch)

    pending = [name for name in names if not marks[name].exists()]
    print(f"{len(names) - len(pending)} sources are unchanged, {len(pending)} to check", flush=True)
    folders: dict[tuple[Path, str], list[str]] = {}
    for name in pending:
        folders.setdefault((Path(name).parent, flags[name]), []).append(name)
    batches = [folder[start : start + BATCH] for folder in folders.values() for start in range(0, len(folder), BATCH)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return int(False in list(pool.map(check, batches)))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
