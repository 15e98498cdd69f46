"""For soak: what a restless person does at a terminal.

No event can name a file outside the scratch folder: a slash is sent only inside a bracketed paste,
on the full screen, where it never becomes part of a command. No command starts a program."""

import random
import re
import signal
from collections.abc import Callable
from dataclasses import dataclass

from soak_terminal import LINE, Terminal

ARROWS = [b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\x1b[D"]
# The report of focus, which is ignored, spares the wait for the rest of a key.
ESCAPE = b"\x1b\x1b[I"
COMMON_KEYS = [*ARROWS, *ARROWS, b"\r", b"\r", b"\r", b" ", b"\t", b"\t", b"\x1b[Z", b"\x7f"]
RARE_KEYS = [
    *[b"\x1b[%d~" % number for number in (1, 3, 4, 5, 6, 11, 12, 13, 14, 15, 17, 18, 19, 20, 24)],
    *[bytes([ord(letter) - 64]) for letter in "@AEFLNRTU"],
    *[ESCAPE, ESCAPE, b"?", b"<", b">", b"\x1bOA", b"\x1b[1;5C", b"\x1b[99999999999999999999~"],
]
ODD_TEXTS = [
    *"Zoé 将棋 İß e\u0301\u0301 \u202eabc 👩\u200d👧 \u200b \xa0".encode().split(),
    *b'{ } {} %s%n " \\ ( [ , * .. - @ + \xff\xfe \xc3( \xed\xa0\x80'.split(),
    *[b"", b" ", b"a\tb", b"\fa", b"\v", b"x" * 300, "é".encode() * 90, b"w " * 60],
]
NUMBERS = ["0", "1", "2", "3", "7", "40", "-1", "255", "65536", "2147483648", "9" * 30]
SIZES = [(0, 0), (1, 1), (2, 60), (200, 2), (20, 8), (40, 12), (79, 23), (132, 43), (180, 56)]


@dataclass(frozen=True)
class Vocabulary:
    commands: list[str]
    games: list[str]
    seats: list[str]
    legal_moves: Callable[[], list[str]]
    # A record and a position.
    documents: Callable[[], list[str]]


class Person:
    """Makes one event."""

    def __init__(self, terminal: Terminal, chance: random.Random, words: Vocabulary) -> None:
        self.terminal = terminal
        self.chance = chance
        self.words = words
        self.line_mode = terminal.mode == LINE

    def any_event(self) -> Callable[[], None]:
        weights = {self.command: 16, self.nonsense: 5, self.paste: 4, self.resize: 4}
        if not self.line_mode:
            weights |= {self.keys: 24, self.rare_key: 9, self.click: 14}
            weights |= {self.split_key: 1, self.suspend: 1}
        return self.chance.choices(list(weights), list(weights.values()))[0]

    def enter(self, text: bytes) -> None:
        self.terminal.send(text.replace(b"/", b"") + b"\r")

    def keys(self) -> None:
        for key in self.chance.choices(COMMON_KEYS, k=self.chance.randint(1, 3)):
            self.terminal.send(key)

    def go_back(self) -> None:
        """To the game, from a page, the study board or the menu."""
        if not self.line_mode:
            self.terminal.send(ESCAPE + b"\r" + ESCAPE)

    def rare_key(self) -> None:
        self.terminal.send(self.chance.choice(RARE_KEYS))

    def split_key(self) -> None:
        """Its Esc acts, and is then taken back."""
        self.terminal.send(b"\x1b")
        self.terminal.exchange(0.2)
        self.terminal.send(self.chance.choice(ARROWS)[1:])

    def click(self) -> None:
        columns, rows = self.terminal.size
        button = self.chance.choices([0, 2, 64, 65, 35], [16, 1, 2, 2, 1])[0]
        place = b""
        for letter in b"M", b"m":
            if not place or self.chance.random() < 0.3:
                # The board is on the left.
                column = int(self.chance.triangular(0, columns + 3, columns / 4))
                place = b"%d;%d" % (column, self.chance.randint(0, rows + 1))
            self.terminal.send(b"\x1b[<%d;%s%s" % (button, place, letter))

    def filling(self, kind: re.Match[bytes]) -> bytes:
        if kind[0] == b"TEXT":
            return self.chance.choice(ODD_TEXTS)
        choices = {
            b"NUMBER": NUMBERS,
            b"FILE": ["game.pgn", "kept.pgn", "é.pgn", ".", "n" * 300],
            b"USER": ["ana", "max", "guest ana", "guest max"],
            b"GAME": self.words.games,
            b"SEAT": self.words.seats,
        }.get(kind[0]) or self.words.legal_moves() or ["a1"]
        word = self.chance.choice(choices)
        return (re.split("[-x]", word)[0] if kind[0] == b"POINT" else word).encode()

    def command(self) -> None:
        pattern = self.chance.choice(self.words.commands).encode()
        command = re.sub(rb"\b[A-Z]{4,}\b", self.filling, pattern)
        self.enter(command if self.line_mode or self.chance.random() < 0.2 else b":" + command)

    def nonsense(self) -> None:
        letters = self.chance.choices(b"abcdefghikx0123456789-+@: ", k=self.chance.randint(0, 6))
        parts = [bytes(letters), self.chance.choice(ODD_TEXTS), b""]
        self.enter(b"".join(self.chance.sample(parts, 2)))

    def paste(self) -> None:
        documents = [document.encode() for document in self.words.documents()]
        text = self.chance.choice([b"", b"\x1b[2J\x1b]0;x\x07", b"1. (" * 400, *documents * 2])
        if self.chance.random() < 0.5:
            cut = self.chance.randint(0, len(text))
            rest = text[cut + self.chance.randint(0, 9) :]
            text = text[:cut] + self.chance.choice(ODD_TEXTS) + rest
        if self.line_mode:
            self.enter(b"paste\r" + text + b"\r.")
        else:
            self.terminal.send(b"\x1b[200~" + text + b"\x1b[201~")

    def resize(self) -> None:
        any_size = (self.chance.randint(1, 150), self.chance.randint(1, 50))
        self.terminal.resize(self.chance.choice([*SIZES, *[any_size] * 6]))
        # A window that is too small shows nothing, so it seldom stays.
        if self.terminal.size[0] < 80 or self.terminal.size[1] < 24:
            self.keys()
            if self.chance.random() < 0.8:
                self.terminal.resize(self.terminal.mode.size)

    def suspend(self) -> None:
        """With no shell to stop for, the program gives the screen back and takes it again."""
        self.terminal.process.send_signal(signal.SIGTSTP)
        self.terminal.settle()
