jeux_module(solve USES cli solving)
