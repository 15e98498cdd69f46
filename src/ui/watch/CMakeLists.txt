jeux_module(USES src/match/runner src/ui/tui COLD)
