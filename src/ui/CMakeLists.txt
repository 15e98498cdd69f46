jeux_module(USES src/ui/desk src/ui/learn src/ui/menu src/ui/puzzles)
