jeux_module(USES ai games/adapter)
