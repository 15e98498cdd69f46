jeux_module(USES ai/factory src/session)
