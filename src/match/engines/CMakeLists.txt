jeux_module(USES ai games/notation COLD)
