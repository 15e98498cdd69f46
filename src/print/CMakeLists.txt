jeux_module(print USES cli text)
