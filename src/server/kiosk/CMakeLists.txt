jeux_module(USES src/server/lobby COLD)
