jeux_module(USES src/learn/lessons src/learn/progress src/ui/render COLD)
