jeux_module(USES ai src/controller src/cli/parser)
