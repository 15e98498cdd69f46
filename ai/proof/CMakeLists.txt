jeux_module(USES ai/factory ai/tablebase HOT -O2)
