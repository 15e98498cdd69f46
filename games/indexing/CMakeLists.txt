jeux_module(USES games/api)
