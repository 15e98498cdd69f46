jeux_module(USES games/board)
