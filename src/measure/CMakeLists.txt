jeux_module(measure USES cli ai)
