jeux_module(USES src/learn/exercise src/learn/puzzles src/ui/front src/ui/print COLD)
