jeux_module(USES games/notation)
