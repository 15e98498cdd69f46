jeux_module(USES src/storage COLD)
