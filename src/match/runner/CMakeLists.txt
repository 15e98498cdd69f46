jeux_module(USES ai/book ai/factory src/controller src/match/engines src/match/results)
