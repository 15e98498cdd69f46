jeux_module(USES src/learn/exercise src/ui/desk src/ui/menu)
