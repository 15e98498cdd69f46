jeux_module(record USES text)
