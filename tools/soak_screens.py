"""For soak: the screens, the way to each, and the commands that it knows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

DOWN = "\x1b[B"

# A word in capitals is filled in at random. Levels stay low, since the high ones build tables.
PLAY = """help|aide|rules|règles|moves|coups|history|board|pieces|flip|tourner|marks|marks off
theme|hint|conseil|hint|undo|annuler|undo|redo|refaire|level 2|niveau 1|level 0|ai SEAT|ai none
side SEAT|names TEXT, TEXT|swap|dice|position|save FILE|save|draw|clock|new|resign|review|study
say TEXT"""
EXERCISE = """hint|conseil|solution|next|suivant|undo|help|rules|moves|history|flip|theme
position|pieces"""
STUDY = """next|next NUMBER|back|précédent NUMBER|start|end|goto NUMBER|throw|lines|lines NUMBER
why|why MOVE|walk|suivre MOVE|side SEAT|tree|promote|delete|comment TEXT|comment -|mark !?
mark TEXT|undo|copy|copy position|paste MOVE|load FILE|game NUMBER|save FILE|flip|help|study|edit
explore|play|review"""
REVIEW = """mistake|erreur|refute|walk|why|summary|bilan|retry|retry SEAT|next|back|goto NUMBER
hint|review"""
EDITOR = """put SEAT POINT|poser SEAT POINT POINT|put king POINT|put NUMBER POINT|remove POINT
clear|reset|turn SEAT|set hand SEAT NUMBER|set throw NUMBER|set hand SEAT A K 4|set TEXT NUMBER
help|done|edit"""
EXPLORER = """explore|explore FILE|explorer game.pgn|next|back|start|back NUMBER|lines|walk
side SEAT|flip"""
MENU = """GAME|GAME|search TEXT|easy african games|mancala|dés|learn GAME|study GAME|progress
pupils|1|2"""
GAMES = """GAME|senet|tablut lost|2026|open 1|review 2|study 3|export FILE|delete 1|open TEXT
help"""
TABLE = """undo|annuler|draw|new|swap|claim|ai SEAT|ai none|side SEAT|level 2|hint|say TEXT
dire TEXT|say|mute USER|unmute USER|clock|history|resign|flip|review|study|save FILE|lobby
practice"""
LOBBY = """next|next GAME|suivant|open GAME|open GAME 5+3 side=SEAT
open GAME days friendly private|join USER|watch USER|challenge USER GAME|défier USER GAME days
accept|accept|decline|withdraw|name TEXT|ratings|ratings GAME|player USER|study TEXT|record TEXT
who|tables|say TEXT|mute USER|unmute USER|resign"""


def any_game(_: Any) -> bool:
    return True


def has_dice(game: Any) -> bool:
    return bool(game["category"] == "chance" and game["id"] != "toc")


def has_rivals(game: Any) -> bool:
    return len(game["seats"]) > 1


@dataclass(frozen=True)
class Screen:
    name: str
    # For each terminal, the program's arguments.
    clients: list[str]
    commands: str
    # The keys that lead from the start to the screen, and the line that does in line mode.
    keys: str = ""
    line: str = ""
    has_line_mode: bool = True
    # Whether it begins with a game, which must never be lost.
    saves: bool = False
    # Whether the person has played, studied and learnt before.
    past: bool = False
    # Whether a move follows the end of a record, which must then be put on show first.
    wanders: bool = False
    # Takes a game as `jeux list --json` gives it.
    suits: Callable[[Any], bool] = any_game


GAME = "--game {rules} --seed {seed}"
GAME_SCREEN = Screen("play", [GAME], PLAY, saves=True)
AT_TABLE = f"{GAME} --table soak --ai {{others}} --user"
SCREENS = [
    GAME_SCREEN,
    Screen("two-people", [f"{GAME} --ai none --clock 5+3 --names {{names}}"], PLAY, suits=has_rivals),
    Screen("manual-dice", [f"{GAME} --manual-dice"], PLAY, saves=True, suits=has_dice),
    Screen("menu", ["--seed {seed}"], MENU, past=True),
    Screen("setup", ["--seed {seed}"], MENU, "{game}\r", "{game}"),
    Screen("rules", [GAME], "help|rules", "?", "rules"),
    Screen("lessons", ["learn --game {rules}"], EXERCISE),
    Screen("puzzles", ["puzzle --game {game} --id {puzzle} --seed {seed}"], EXERCISE),
    Screen("progress", [""], MENU, DOWN * 6 + "\r", "progress", past=True),
    Screen("review", ["study game.pgn"], REVIEW, ":review\r", "review", wanders=True),
    Screen("replay", ["replay game.pgn"], REVIEW, has_line_mode=False, wanders=True),
    Screen("study", ["study game.pgn"], STUDY, wanders=True),
    Screen("editor", ["study game.pgn"], EDITOR, ":edit\r", "edit"),
    Screen("explorer", ["study --game {rules} --explore game.pgn"], EXPLORER, wanders=True),
    Screen("your-games", ["games"], GAMES, past=True),
    Screen(
        "match",
        ["match --watch --games 2 --player random --player ai:level=1 " + GAME],
        PLAY,
        has_line_mode=False,
    ),
    Screen("lobby", ["lobby --user ana", "lobby --user max"], LOBBY),
    Screen("table", [f"{AT_TABLE} ana", f"{AT_TABLE} max"], TABLE, saves=True, suits=has_rivals),
    Screen("kiosk", ["--kiosk lobby --name ana", "--kiosk lobby --name max"], LOBBY),
]
