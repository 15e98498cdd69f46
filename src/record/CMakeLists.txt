jeux_module(record)
