jeux_module(USES src/cli/parser src/match/runner src/storage COLD)
