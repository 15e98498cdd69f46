jeux_module(statistics)
