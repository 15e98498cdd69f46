foreach(folder IN ITEMS board api notation adapter indexing race)
  add_subdirectory(${folder})
endforeach()

# A family is any folder of families/ with a rules.hpp. Its `entries()` are its games.
file(GLOB family_headers CONFIGURE_DEPENDS families/*/rules.hpp)
foreach(header IN LISTS family_headers)
  cmake_path(GET header PARENT_PATH folder)
  cmake_path(GET folder FILENAME family)
  if(JEUX_ONLY_FAMILIES AND NOT family IN_LIST JEUX_ONLY_FAMILIES)
    continue()
  endif()
  jeux_module(FOLDER games/families/${family} USES games/adapter games/indexing games/race)
  list(APPEND families ${family})
  list(APPEND family_modules ${module})
  string(APPEND FAMILY_DECLARATIONS "namespace ${family} { std::vector<Entry> entries(); }\n")
  string(APPEND FAMILY_CALLS "${family}::entries(), ")
endforeach()
set(JEUX_FAMILIES ${families} PARENT_SCOPE)

# The catalogue links the families, but lets nothing above it include one.
configure_file(families.cpp.in families.cpp)
jeux_module(USES games/notation LIBRARIES ${family_modules} GENERATED families.cpp)
add_subdirectory(guide)
