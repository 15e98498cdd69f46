jeux_module(USES src/learn/exercise src/study src/ui/front COLD)
