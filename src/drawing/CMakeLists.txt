jeux_module(drawing)
