jeux_module(USES src/analysis src/controller src/learn/progress src/storage)
