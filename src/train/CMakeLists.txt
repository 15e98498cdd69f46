jeux_module(train USES cli learning)
