jeux_module(drawing USES text)
