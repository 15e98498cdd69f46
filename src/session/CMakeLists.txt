jeux_module(session USES cli ai record)
