add_subdirectory(eval)
jeux_module(USES ai/eval HOT -O2)
foreach(folder IN ITEMS alphabeta mcts ismcts expectimax tablebase proof/arena proof/checker
                       proof/condenser proof/prover proof/strategy factory proof training book)
  add_subdirectory(${folder})
endforeach()
