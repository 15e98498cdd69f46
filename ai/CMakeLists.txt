# Square roots never fail here, and without errno they need no call to the C library.
add_compile_options(-fno-math-errno)
set(JEUX_HOT_OPTIONS $<$<CONFIG:Release>:-O2> $<$<CONFIG:Quick>:-O1>)

add_subdirectory(eval)
jeux_module(USES ai/eval)
target_compile_options(${module} PRIVATE ${JEUX_HOT_OPTIONS})
foreach(folder IN ITEMS alphabeta mcts ismcts expectimax tablebase factory proof training book)
  add_subdirectory(${folder})
endforeach()
