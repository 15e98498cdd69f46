jeux_module(USES ai/factory src/cli/parser)
