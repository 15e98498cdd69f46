jeux_module(posix)
