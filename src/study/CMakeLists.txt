jeux_module(USES src/analysis src/learn src/session)
