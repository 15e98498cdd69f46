"""For soak: a run's scratch home, with the games, reports and processes that are left in it."""

import contextlib
import ctypes
import json
import os
import random
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kiosk_rig import TIED
from soak_terminal import Failure, status_of

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "samples"
PAST = {
    "progress-v1.txt": "progress.txt",
    "scores-v2.txt": "results.txt",
    "save-v1.pgn": "unfinished/senet.20260101-120000-0a1b2c3d.pgn",
    "record-v1.txt": "finished/tablut+linnaeus.20260101-130000-1b2c3d4e.pgn",
    "study-v1.pgn": "studies/moulin.20260101-140000-2c3d4e5f.pgn",
}
PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Record:
    tags: dict[str, str]
    # Those of the main line.
    actions: list[str]
    # Whether each seat has had a turn.
    under_way: bool = False

    @staticmethod
    def parse(text: str) -> "Record":
        tag = re.compile(r'^\[(\w+) "(.*)"\]$', re.MULTILINE)
        moves = re.sub(r"\{[^}]*\}", " ", tag.sub("", text))
        count = 1
        while count:
            moves, count = re.subn(r"\([^()]*\)", " ", moves)
        # The last word is the result.
        words = [word.rstrip("!?") for word in moves.split()[:-1] if not word.endswith(".")]
        return Record(dict(tag.findall(text)), words, "2." in moves.split())

    @property
    def rules(self) -> str:
        return "+".join([self.tags["Game"], *re.findall("[^,]+", self.tags.get("Variant", ""))])


def newest_text(paths: Iterable[Path]) -> str:
    found = [(0, "")]
    for path in paths:
        with contextlib.suppress(FileNotFoundError):
            found.append((path.stat().st_mtime_ns, path.read_text("utf-8", "replace")))
    return max(found)[1]


class Home:
    def __init__(self, program: str, path: Path, patience: float) -> None:
        self.program = program
        self.path = path
        self.patience = patience
        self.state = path / ".local/state/jeux"
        # The working folder is one down, so that even ".." is in the scratch.
        self.work = path / "work"
        for folder in self.state, self.work, path / ".config/jeux", path / "sockets":
            folder.mkdir(parents=True)
        (path / ".config/jeux/config.toml").write_text("level = 1\nhash = 1\n")
        (path / ".config/jeux/kiosk.toml").write_text("max-level = 2\n")
        self.environment = {
            "PATH": os.defpath,
            "HOME": str(path),
            "JEUX_TABLES": str(path / "sockets"),
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
            "ASAN_OPTIONS": f"log_path={path}/report:handle_abort=1",
            "UBSAN_OPTIONS": f"log_path={path}/report:print_stacktrace=1",
        }
        # The ids of the games that must not be lost.
        self.played: set[str] = set()
        self.engines: dict[str, subprocess.Popen[str]] = {}
        # Tables and the lobby detach themselves. This makes them children, whose end is seen.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)

    def add_past(self) -> None:
        for sample, place in PAST.items():
            (self.state / place).parent.mkdir(exist_ok=True)
            shutil.copy(SAMPLES / sample, self.state / place)

    def run(self, *words: str) -> "subprocess.CompletedProcess[str]":
        try:
            return subprocess.run(
                [self.program, *words],
                env=self.environment,
                cwd=self.work,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=self.patience,
            )
        except subprocess.TimeoutExpired:
            raise Failure(f"hang: jeux {words[0]} did not end") from None

    def json_lines(self, *words: str) -> list[Any]:
        ran = self.run(*words)
        if ran.returncode != 0:
            raise Failure(f"crash: {words[0]} gave status {ran.returncode}: {ran.stderr[:160]!r}")
        return [json.loads(line) for line in ran.stdout.splitlines()]

    def query(self, record: Record, question: str) -> list[str]:
        """Asks the engine about the end of a record."""
        if record.rules not in self.engines:
            self.engines[record.rules] = subprocess.Popen(
                [*TIED, self.program, "engine", "--game", record.rules, "--hash", "1"],
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=1,
                text=True,
            )
        engine = self.engines[record.rules]
        assert engine.stdin and engine.stdout
        start = f"fen {record.tags['Position']}" if "Position" in record.tags else "startpos"
        moves = " ".join(record.actions)
        with contextlib.suppress(BrokenPipeError):
            engine.stdin.write(f"position {start} moves {moves}\nquery {question}\n")
        answer = engine.stdout.readline()
        if not answer.startswith("response"):
            raise Failure(f"lost game: the engine does not follow a save: {answer.strip()}")
        return answer.split()[1:]

    def write_opening(self, rules: str, chance: random.Random) -> None:
        """A short record, which is soon reviewed."""
        game, *variants = rules.split("+")
        record = Record({"Game": game, "Variant": ",".join(variants)}, [])
        while sum(not action.startswith("@") for action in record.actions) < 8:
            if not (legal := self.query(record, "moves")):
                break
            record.actions.append(chance.choice(legal))
        tags = "".join(f'[{name} "{value}"]\n' for name, value in record.tags.items() if value)
        (self.work / "game.pgn").write_text(f"{tags}\n{' '.join(record.actions)}\n*\n")

    def saves(self) -> list[Path]:
        return sorted(self.state.rglob("[!.]*.pgn"))

    def latest_text(self) -> str:
        """Of the record that was last written, which is most likely the one on the screen."""
        return newest_text([*self.saves(), self.work / "game.pgn"])

    def note_game(self) -> None:
        """The program may drop a game in which no person has played."""
        # With the drafts, since a save may lag.
        record = Record.parse(newest_text([*self.saves(), *self.state.rglob(".jeux-*")]))
        if "Id" not in record.tags or "Study" in record.tags:
            return
        if record.under_way:
            self.played.add(record.tags["Id"])

    def check_saves(self) -> None:
        """Every record must replay, and the games that were played must be among them."""
        saves = self.saves()
        kept = {Record.parse(path.read_text("utf-8")).tags.get("Id") for path in saves}
        if missing := self.played - kept:
            raise Failure(f"lost game: no file holds the game {min(missing)}")
        if saves and (ran := self.run("replay", "--json", *map(str, saves))).returncode != 0:
            raise Failure(f"lost game: a save does not replay: {ran.stderr[:200]!r}")

    def end_processes(self) -> None:
        """Ends the engines, the tables and the lobby. No other child may be left by now."""
        for engine in self.engines.values():
            engine.kill()
            with contextlib.suppress(BrokenPipeError):
                engine.communicate()
        self.engines.clear()
        me = str(os.getpid())
        faults = []
        for child in [path for path in Path("/proc").glob("[0-9]*") if status_of(path)[1] == me]:
            name = (child / "comm").read_text().strip()
            end = time.monotonic() + self.patience
            while (busy := status_of(child)[0] in "RD") and time.monotonic() < end:
                time.sleep(0.005)
            os.kill(int(child.name), signal.SIGKILL)
            status = os.waitstatus_to_exitcode(os.waitpid(int(child.name), 0)[1])
            if busy:
                faults.append(f"hang: {name} never came to rest")
            elif status not in (0, -signal.SIGKILL):
                faults.append(f"crash: {name} ended with status {status}")
        if faults:
            raise Failure(faults[0])

    def report(self) -> str:
        """The gist of what a sanitizer wrote, if one did."""
        for path in sorted(self.path.glob("report.*")):
            text = path.read_text(errors="replace")
            gist = re.search("SUMMARY: .*|.*runtime error: .*", text) or re.search("ERROR.*", text)
            if gist:
                return f"{'leak' if 'LeakSanitizer' in text else 'sanitizer'}: {gist[0]}"
        return ""
