jeux_module(print USES cli drawing)
