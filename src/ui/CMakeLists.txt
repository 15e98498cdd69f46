jeux_module(USES src/ui/menu)
