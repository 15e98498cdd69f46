jeux_module(USES base)
