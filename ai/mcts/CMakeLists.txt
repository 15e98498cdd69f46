jeux_module(USES ai games/adapter HOT -O2)
