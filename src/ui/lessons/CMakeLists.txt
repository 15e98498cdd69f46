jeux_module(USES src/learn/exercise src/learn/lessons src/learn/progress src/ui/front COLD)
