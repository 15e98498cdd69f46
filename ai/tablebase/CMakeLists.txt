# The solver is compiled for each family that has an index.hpp, and for no other. One file holds
# them all, since they share most of what they instantiate.
file(GLOB indexes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/families/*/index.hpp)
foreach(family IN LISTS JEUX_FAMILIES)
  if(${PROJECT_SOURCE_DIR}/games/families/${family}/index.hpp IN_LIST indexes)
    string(APPEND TABLE_INCLUDES "#include \"games/families/${family}/index.hpp\"\n")
    string(APPEND TABLE_MAKERS "tablebase_if<${family}::Rules, ${family}::Index>, ")
  endif()
endforeach()
configure_file(families.cpp.in families.cpp)

jeux_module(USES ai games games/adapter games/indexing GENERATED families.cpp HOT -O2)
