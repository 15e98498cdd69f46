jeux_module(USES ai/factory src/controller src/learn/progress src/storage)
