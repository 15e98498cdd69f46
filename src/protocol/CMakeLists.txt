jeux_module(protocol USES cli ai)
