jeux_module(outside USES ai record)
