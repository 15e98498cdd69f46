jeux_module(USES games/adapter)
