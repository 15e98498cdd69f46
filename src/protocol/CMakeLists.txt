jeux_module(USES src/analysis COLD)
