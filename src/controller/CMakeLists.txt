jeux_module(USES games src/record)
