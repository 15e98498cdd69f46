jeux_module(USES src/match/runner src/match/stats COLD)
