jeux_module(USES ai/factory src/controller src/storage)
