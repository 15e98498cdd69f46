jeux_module(USES ai/factory HOT -O3 -fno-trapping-math)
