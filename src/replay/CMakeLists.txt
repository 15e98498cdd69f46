jeux_module(replay USES cli record results tui)
