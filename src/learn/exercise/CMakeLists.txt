jeux_module(USES src/learn src/session COLD)
