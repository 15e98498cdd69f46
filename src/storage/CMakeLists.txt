find_package(tomlplusplus REQUIRED)
jeux_module(USES ai src/controller LIBRARIES tomlplusplus::tomlplusplus COLD)
