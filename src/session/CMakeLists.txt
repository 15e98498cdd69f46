jeux_module(USES games/guide src/analysis src/controller src/learn/progress src/storage COLD)
