jeux_module(match USES ai cli outside record results)
