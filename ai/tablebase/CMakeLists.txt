# The solver is compiled for each family that has an index.hpp, and for no other.
file(GLOB indexes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/families/*/index.hpp)
foreach(family IN LISTS JEUX_FAMILIES)
  if(${PROJECT_SOURCE_DIR}/games/families/${family}/index.hpp IN_LIST indexes)
    configure_file(family.cpp.in tablebase_${family}.cpp)
    list(APPEND solvers tablebase_${family}.cpp)
    string(APPEND TABLE_DECLARATIONS "std::unique_ptr<Tablebase> ${family}_tablebase(const Game& game);\n")
    string(APPEND TABLE_MAKERS "${family}_tablebase, ")
  endif()
endforeach()
configure_file(families.cpp.in families.cpp)

jeux_module(USES ai games games/adapter games/indexing GENERATED families.cpp ${solvers} HOT -O2)
