"""For soak: a program in a pseudo-terminal that answers its questions as a real one would."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time
from dataclasses import dataclass, field
from pathlib import Path

from kiosk_rig import TIED

QUIT = b"\x1b[21~"
END_OF_FILE = b"\x04"
ANSWERS = {
    b"\x1b[6n": b"\x1b[2;2R",
    b"\x1b[16t": b"\x1b[6;20;10t",
    b"\x1b[5n": b"\x1b[0n",
    b"\x1b[c": b"\x1b[?62c",
    b"\x1bP$qm": b"\x1bP1$r0;48:2::1:2:3m\x1b\\",
}


class Failure(Exception):
    """A fault of the program. Its text begins with the kind."""


@dataclass(frozen=True)
class Mode:
    name: str
    options: str
    size: tuple[int, int]
    # What a picture begins with.
    picture: bytes = b""
    answers: dict[bytes, bytes] = field(default_factory=dict)


LINE = Mode("line", "--plain", (80, 24))
MODES = [
    Mode("ascii", "--graphics ascii", (80, 24)),
    Mode("text", "--graphics text", (80, 24)),
    Mode("blocks", "--graphics blocks", (140, 46)),
    Mode("sixel", "--graphics pixels", (100, 30), b"\x1bP0;1;0q", {b"\x1b[c": b"\x1b[?63;1;4c"}),
    Mode("kitty", "--graphics pixels", (100, 30), b"\x1b_Ga=T", {b"a=q": b"\x1b_Gi=31;OK\x1b\\"}),
]


def status_of(process: Path) -> list[str]:
    """The state, the parent and so on, given a folder of /proc."""
    try:
        return (process / "stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["X", "0"]


class Terminal:
    def __init__(
        self,
        command: list[str],
        environment: dict[str, str],
        folder: Path,
        mode: Mode,
        patience: float,
    ) -> None:
        self.mode = mode
        self.patience = patience
        self.answers = ANSWERS | mode.answers
        self.questions = re.compile(b"|".join(map(re.escape, self.answers)))
        # The program's end stays open here too, to see whether it has read all that was typed.
        self.master, self.line = os.openpty()
        os.set_blocking(self.master, False)
        self.set_size(mode.size)
        self.process = subprocess.Popen(
            [*TIED, *command],
            stdin=self.line,
            stdout=self.line,
            stderr=self.line,
            env=environment,
            cwd=folder,
            start_new_session=True,
        )
        self.proc = Path(f"/proc/{self.process.pid}")
        self.unsent = b""
        self.tail = b""
        self.drew_picture = False

    @property
    def ended(self) -> bool:
        return self.process.poll() is not None

    def set_size(self, size: tuple[int, int]) -> None:
        self.size = size
        fcntl.ioctl(self.line, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))

    def resize(self, size: tuple[int, int]) -> None:
        self.set_size(size)
        self.process.send_signal(signal.SIGWINCH)
        self.settle()

    def send(self, keys: bytes) -> None:
        self.unsent += keys
        self.settle()

    def exchange(self, seconds: float) -> bool:
        """Writes what it can, and reads what comes in that time. False if nothing passed."""
        writers = [self.master] if self.unsent else []
        readable, writable, _ = select.select([self.master], writers, [], seconds)
        if writable:
            self.unsent = self.unsent[os.write(self.master, self.unsent[:1024]) :]
        if readable:
            known = self.tail[-16:]
            more = os.read(self.master, 65536)
            for question in self.questions.finditer(known + more):
                if question.end() > len(known):
                    self.unsent += self.answers[question[0]]
            self.drew_picture |= self.mode.picture != b"" and self.mode.picture in known + more
            self.tail = (self.tail + more)[-16384:]
        return bool(readable or writable)

    def waits(self) -> bool:
        if not self.tail or self.unsent or select.select([self.line], [], [], 0)[0]:
            return False
        return status_of(self.proc)[0] == "S"

    def settle(self) -> None:
        """Until the program has read everything and waits for more, or has ended."""
        end = time.monotonic() + self.patience
        while not self.ended:
            waits = self.waits()
            if not self.exchange(0 if waits else 0.005) and waits:
                return
            if time.monotonic() > end:
                raise Failure(f"hang: no answer in {self.patience:g} s")
        while self.exchange(0) and time.monotonic() < end:
            self.unsent = b""

    def await_threads(self, seconds: float) -> None:
        """Gives the computer time to move, and the save to reach the disk."""
        end = time.monotonic() + seconds
        while not self.ended and time.monotonic() < end:
            if all(status_of(task)[0] not in "RD" for task in self.proc.glob("task/*")):
                break
            self.exchange(0.005)
        self.settle()

    def quit(self) -> None:
        """As a person would: after a signal, the program may leave before the check for leaks."""
        end = time.monotonic() + self.patience
        while not self.ended:
            if time.monotonic() > end:
                raise Failure(f"hang: it did not quit in {self.patience:g} s")
            self.send(END_OF_FILE if self.mode == LINE else QUIT)
            self.exchange(0.01)
        self.settle()

    def last_words(self) -> str:
        text = re.sub(rb"\x1b[\[(][0-9;?]*.", b" ", self.tail).decode(errors="replace")
        # With g++, UBSan ignores log_path when ASan is there too.
        report = re.search(r"\S+ +runtime error:.*", text)
        words = report[0] if report else " ".join(text.split())[-160:]
        return "".join(filter(str.isprintable, words))

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.line)
