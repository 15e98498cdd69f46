find_package(Gettext REQUIRED)
find_program(MSGCAT msgcat REQUIRED)
file(GLOB_RECURSE translations CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/games/fr.po ${PROJECT_SOURCE_DIR}/ai/fr.po ${PROJECT_SOURCE_DIR}/src/fr.po)
add_custom_command(
  OUTPUT french_catalogue.cpp
  COMMAND ${CMAKE_COMMAND} -DMSGCAT=${MSGCAT} -DMSGFMT=${GETTEXT_MSGFMT_EXECUTABLE}
          "-DSOURCES=${translations}" -DOUTPUT=french_catalogue.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/core/french_catalogue.cmake
  DEPENDS ${translations} core/french_catalogue.cmake
  COMMENT "Compiling the French catalogue"
  VERBATIM)
add_library(jeux_french STATIC french_catalogue.cpp)

jeux_library(jeux_core core)
target_link_libraries(jeux_core PUBLIC fmt::fmt PRIVATE jeux_french)

# A family is any folder with a rules.hpp. Its `entries()` are its games.
file(GLOB family_headers CONFIGURE_DEPENDS */rules.hpp)
jeux_library(jeux_games .)
foreach(header IN LISTS family_headers)
  cmake_path(GET header PARENT_PATH folder)
  cmake_path(GET folder FILENAME family)
  if(JEUX_ONLY_FAMILIES AND NOT family IN_LIST JEUX_ONLY_FAMILIES)
    continue()
  endif()
  list(APPEND families ${family})
  jeux_library(jeux_family_${family} ${family})
  target_link_libraries(jeux_family_${family} PUBLIC jeux_core)
  target_link_libraries(jeux_games PUBLIC jeux_family_${family})
  string(APPEND FAMILY_DECLARATIONS "namespace ${family} { std::vector<Entry> entries(); }\n")
  string(APPEND FAMILY_CALLS "${family}::entries(), ")
endforeach()
configure_file(families.cpp.in families.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/families.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(jeux_games PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/families.cpp)
set(JEUX_FAMILIES ${families} PARENT_SCOPE)
