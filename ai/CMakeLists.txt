jeux_library(jeux_ai .)
target_link_libraries(jeux_ai PUBLIC jeux_games Threads::Threads)

# Each family gets its own compiled search, so that changing one game recompiles one file here.
foreach(family IN LISTS JEUX_FAMILIES)
  configure_file(family.cpp.in family_${family}.cpp)
  list(APPEND searches ${CMAKE_CURRENT_BINARY_DIR}/family_${family}.cpp)
  string(APPEND FAMILY_DECLARATIONS "const Family& ${family}_family();\n")
  string(APPEND FAMILY_CALLS "&${family}_family(), ")
endforeach()
add_library(jeux_searches OBJECT ${searches})
target_link_libraries(jeux_searches PRIVATE fmt::fmt)
target_compile_options(jeux_searches PRIVATE $<$<CONFIG:Release>:-O2>)
configure_file(families.cpp.in families.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/families.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(jeux_ai PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/families.cpp
                               $<TARGET_OBJECTS:jeux_searches>)
