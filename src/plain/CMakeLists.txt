jeux_module(plain USES session analysis)
