jeux_module(USES ai/factory COLD)
