jeux_module(text)
