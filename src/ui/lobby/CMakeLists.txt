jeux_module(USES games/guide src/ui/desk COLD)
