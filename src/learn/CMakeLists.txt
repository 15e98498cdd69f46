jeux_module(USES games COLD)
