jeux_library(jeux_ai .)
target_link_libraries(jeux_ai PUBLIC jeux_games Threads::Threads)
# Square roots never fail here, and without errno they need no call to the C library.
add_compile_options(-fno-math-errno)
target_compile_options(jeux_ai PRIVATE -fno-math-errno $<$<CONFIG:Release>:-O2>)

# Each family gets its own compiled search, so that changing one game recompiles one file here.
foreach(family IN LISTS JEUX_FAMILIES)
  configure_file(family.cpp.in family_${family}.cpp)
  list(APPEND searches ${CMAKE_CURRENT_BINARY_DIR}/family_${family}.cpp)
  string(APPEND FAMILY_DECLARATIONS "const Family& ${family}_family();\n")
  string(APPEND FAMILY_CALLS "&${family}_family(), ")
endforeach()
add_library(jeux_searches OBJECT ${searches})
target_link_libraries(jeux_searches PRIVATE fmt::fmt)
# Packing the few words of a state into a vector only delays the next action, which needs them apart.
target_compile_options(jeux_searches PRIVATE $<$<CONFIG:Release>:-O2 -fno-tree-slp-vectorize>)
configure_file(families.cpp.in families.cpp)

# Trained weights lie beside their game, as games/FAMILY/weights/GAME+VARIANT.weights.
file(GLOB weights CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/*/weights/*.weights)
foreach(file IN LISTS weights)
  cmake_path(GET file STEM game)
  string(MAKE_C_IDENTIFIER weights_${game} symbol)
  # The hash makes a compiler cache notice a changed file.
  file(MD5 ${file} hash)
  string(APPEND symbol _${hash})
  string(APPEND WEIGHTS_EMBEDDINGS "JEUX_EMBED(${symbol}, \"${file}\")\n")
  string(APPEND WEIGHTS_CASES "  if (game == \"${game}\") return {${symbol}, ${symbol}_end};\n")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
configure_file(shipped_weights.cpp.in shipped_weights.cpp @ONLY)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/families.cpp ${CMAKE_CURRENT_BINARY_DIR}/shipped_weights.cpp)
set_source_files_properties(${generated} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Link-time optimisation, which some distributions turn on, loses the symbols that assembly defines.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/shipped_weights.cpp PROPERTIES COMPILE_OPTIONS -fno-lto)
target_sources(jeux_ai PRIVATE ${generated} $<TARGET_OBJECTS:jeux_searches>)

jeux_library(jeux_learning learning)
target_link_libraries(jeux_learning PUBLIC jeux_ai)
target_compile_options(jeux_learning PRIVATE $<$<CONFIG:Release>:-O3 -fno-trapping-math>)

add_subdirectory(solving)
