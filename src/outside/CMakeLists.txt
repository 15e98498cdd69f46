jeux_module(outside USES ai posix)
