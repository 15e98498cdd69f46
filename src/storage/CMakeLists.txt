find_package(tomlplusplus REQUIRED)
jeux_module(USES ai src/controller src/cli/parser LIBRARIES tomlplusplus::tomlplusplus)
