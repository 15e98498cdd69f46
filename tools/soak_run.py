"""For soak: one run, from its scratch home to its verdict."""

import random
import shutil
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from soak_events import Person, Vocabulary
from soak_home import Home, Record
from soak_screens import Screen
from soak_terminal import LINE, Failure, Mode, Terminal

SHARE_OF_MOVES = 0.3
# How long a move waits for the computer's. A study's search never rests.
THINKING = 0.05


@dataclass(frozen=True)
class Settings:
    program: str
    seed: int
    events: int
    patience: float
    # The seats of each game.
    games: dict[str, list[str]]


@dataclass(frozen=True)
class Plan:
    name: str
    screen: Screen
    rules: str
    mode: Mode
    language: str


class Run:
    def __init__(self, settings: Settings, plan: Plan, home: Home) -> None:
        self.settings = settings
        self.plan = plan
        self.home = home
        self.game = plan.rules.split("+")[0]
        self.terminals: dict[int, Terminal] = {}
        self.counts: Counter[str] = Counter()
        # Whether the last move came to nothing.
        self.astray = False
        # The right answers to the lessons or the puzzle.
        self.solution: list[str] = []
        self.fields = {
            "rules": plan.rules,
            "game": self.game,
            "seed": str(self.chance("seed").randrange(10**6)),
            "names": ",".join(["Ana", "Max", "Zoé", "Tom"][: len(settings.games[self.game])]),
            "others": ",".join(settings.games[self.game][2:]) or "none",
        }
        commands = plan.screen.commands.replace("\n", "|").split("|")
        seats = settings.games[self.game]
        self.words = Vocabulary(commands, [self.game], seats, self.legal_moves, self.documents)

    def chance(self, purpose: object) -> random.Random:
        """Each event has its own, so one that timing has changed does not change the others."""
        return random.Random(f"{self.settings.seed} {self.plan.name} {purpose}")

    def latest(self) -> Record:
        return Record.parse(self.home.latest_text() or f'[Game "{self.game}"]')

    def legal_moves(self) -> list[str]:
        return self.home.query(self.latest(), "moves")

    def documents(self) -> list[str]:
        return [self.home.latest_text(), " ".join(self.home.query(self.latest(), "fen"))]

    def prepare(self) -> None:
        screen = self.plan.screen
        if screen.past:
            self.home.add_past()
        if "game.pgn" in screen.clients[0]:
            self.home.write_opening(self.plan.rules, self.chance("opening"))
        if screen.name == "lessons":
            lessons = self.home.json_lines("learn", "--game", self.plan.rules, "--json")
            self.solution = [action for lesson in lessons for action in lesson["solution"]]
        if screen.name == "puzzles":
            words = ["puzzle", "--game", self.game, "--export", "1", "--seed", self.fields["seed"]]
            puzzle = self.home.json_lines(*words)[0]
            self.fields["puzzle"] = puzzle["id"]
            self.solution = puzzle["solutions"][0]

    def start(self, client: int) -> None:
        screen, mode = self.plan.screen, self.plan.mode
        theme = self.chance("theme").choice(["default", "light", "contrast", "colour-blind"])
        words = screen.clients[client].format_map(self.fields)
        words += f" {mode.options} --theme {theme} --lang {self.plan.language}"
        environment = dict(self.home.environment)
        if words.startswith("--kiosk"):
            words, environment["SSH_ORIGINAL_COMMAND"] = words.split(" ", 1)
        command = [self.settings.program, *words.split()]
        terminal = Terminal(command, environment, self.home.work, mode, self.settings.patience)
        self.terminals[client] = terminal
        terminal.settle()
        way = (screen.line and screen.line + "\r") if mode == LINE else screen.keys
        terminal.send(way.format_map(self.fields).encode())
        self.counts["starts"] += 1

    def finish(self, client: int) -> None:
        terminal = self.terminals[client]
        terminal.quit()
        if terminal.process.returncode != 0:
            raise Failure(f"crash: status {terminal.process.returncode}: {terminal.last_words()}")
        self.counts["pictures"] |= terminal.drew_picture
        self.terminals.pop(client).close()

    def move(self, chance: random.Random) -> None:
        """Typed at every terminal, since it is the turn of one of them."""
        before = self.latest()
        legal = [self.solution.pop(0)] if self.solution else self.home.query(before, "moves")
        action = chance.choice(legal or ["new"]).encode()
        for terminal in self.terminals.values():
            person = Person(terminal, chance, self.words)
            if self.astray and self.plan.screen.saves:
                person.go_back()
            if self.plan.screen.wanders:
                person.enter(b":end")
            person.enter(action)
            terminal.await_threads(0 if self.plan.screen.wanders else THINKING)
        self.astray = len(self.latest().actions) <= len(before.actions)
        self.counts["moves"] += not self.astray

    def first_move(self) -> None:
        """Nothing has been touched yet, so a legal move must reach the save."""
        end = time.monotonic() + self.settings.patience
        while self.counts["moves"] == 0:
            if any(terminal.ended for terminal in self.terminals.values()):
                for client in list(self.terminals):
                    self.finish(client)
            if time.monotonic() > end or not self.terminals:
                raise Failure("lost game: no move reaches the save")
            self.move(self.chance("first"))
        self.home.played.add(self.latest().tags["Id"])

    def event(self, number: int) -> None:
        chance = self.chance(number)
        client = chance.randrange(len(self.terminals))
        person = Person(self.terminals[client], chance, self.words)
        if chance.random() < SHARE_OF_MOVES:
            self.move(chance)
        else:
            person.any_event()()
        self.counts["events"] += 1
        self.home.note_game()
        for client, terminal in list(self.terminals.items()):
            terminal.settle()
            if terminal.ended:
                self.finish(client)
                self.start(client)

    def play(self) -> None:
        self.prepare()
        for client in range(len(self.plan.screen.clients)):
            self.start(client)
        if self.plan.screen.saves:
            self.first_move()
        for number in range(self.settings.events):
            self.event(number)
        for client in list(self.terminals):
            self.finish(client)
        self.home.end_processes()
        self.home.check_saves()


def soak(settings: Settings, plan: Plan) -> tuple[Plan, Counter[str], str]:
    """The last is the failure, if any. Its scratch folder is then kept."""
    home = Home(settings.program, Path(tempfile.mkdtemp(prefix="soak-")), settings.patience)
    run = Run(settings, plan, home)
    failure = ""
    try:
        run.play()
    except Failure as error:
        failure = str(error)
    finally:
        for client, terminal in run.terminals.items():
            (home.path / f"output-{client}").write_bytes(terminal.tail)
            terminal.close()
        try:
            home.end_processes()
        except Failure as error:
            failure = f"{error}; {failure}"
    if failure := home.report() or failure:
        return plan, run.counts, f"{failure} (after {run.counts['events']} events; see {home.path})"
    shutil.rmtree(home.path)
    return plan, run.counts, ""
