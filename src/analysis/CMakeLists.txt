jeux_module(analysis USES session)
