find_package(CLI11 REQUIRED)
# CLI11 takes longer to compile than all the rest of this module, and nothing in it is hot.
jeux_module(USES src/storage LIBRARIES CLI11::CLI11 APART parser.cpp COLD)
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
