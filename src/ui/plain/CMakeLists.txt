jeux_module(USES src/analysis src/session src/ui/render)
