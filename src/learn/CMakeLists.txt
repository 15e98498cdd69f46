jeux_module(USES games)
