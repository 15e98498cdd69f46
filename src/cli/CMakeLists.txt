find_package(CLI11 REQUIRED)
jeux_module(cli USES posix record text LIBRARIES CLI11::CLI11)
# CLI11 takes longer to compile than all the rest of this module, and nothing in it is hot.
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS JEUX_VERSION="${PROJECT_VERSION}")
