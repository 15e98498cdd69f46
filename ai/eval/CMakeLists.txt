# Trained weights lie beside their game, as games/families/FAMILY/weights/GAME+VARIANT.weights.
file(GLOB weights CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/families/*/weights/*.weights)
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

jeux_module(USES games/api GENERATED shipped_weights.cpp HOT -O2)
# Link-time optimisation, which some distributions turn on, loses the symbols that assembly defines.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/shipped_weights.cpp PROPERTIES COMPILE_OPTIONS -fno-lto)
