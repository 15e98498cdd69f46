jeux_module(USES ai/factory src/controller src/match/engines src/match/results)
