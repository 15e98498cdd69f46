jeux_module(USES src/study src/ui/render COLD)
