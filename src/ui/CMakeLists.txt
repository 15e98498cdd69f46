jeux_module(USES src/learn/exercise src/ui/front src/ui/menu)
