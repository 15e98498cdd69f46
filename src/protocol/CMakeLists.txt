jeux_module(USES src/analysis)
