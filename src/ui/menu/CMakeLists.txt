jeux_module(USES games/guide src/learn/puzzles src/ui/plain src/ui/progress src/ui/tui COLD)
