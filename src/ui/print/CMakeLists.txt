jeux_module(USES games src/ui/render COLD)
