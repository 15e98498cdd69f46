jeux_module(USES ai/proof/checker HOT -O2)
