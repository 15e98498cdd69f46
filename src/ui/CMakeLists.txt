jeux_module(USES src/ui/desk src/ui/lessons src/ui/lobby src/ui/menu src/ui/puzzles COLD)
