jeux_module(USES src/ui/plain src/ui/tui COLD)
