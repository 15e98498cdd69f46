find_package(doctest REQUIRED)
include(${doctest_DIR}/doctest.cmake)

add_executable(jeux_tests main.cpp)
target_link_libraries(jeux_tests PRIVATE jeux_program doctest::doctest)
target_compile_options(jeux_tests PRIVATE -O0)
add_dependencies(jeux_tests jeux)

# The tests of each folder are compiled as one batch, without optimisation, which is quickest.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources INCLUDE REGEX "/")
list(FILTER sources EXCLUDE REGEX "^fuzz/")
foreach(source IN LISTS sources)
  if(source MATCHES "^games/([^/]+)/" AND NOT CMAKE_MATCH_1 IN_LIST JEUX_FAMILIES
     AND NOT CMAKE_MATCH_1 STREQUAL core)
    continue()
  endif()
  cmake_path(GET source PARENT_PATH folder)
  string(MAKE_C_IDENTIFIER tests_${folder} batch)
  if(NOT TARGET ${batch})
    add_library(${batch} OBJECT)
    set_target_properties(${batch} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${batch} PRIVATE -O0)
    target_compile_definitions(${batch} PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
    target_link_libraries(${batch} PRIVATE fmt::fmt doctest::doctest)
    target_link_libraries(jeux_tests PRIVATE ${batch})
  endif()
  target_sources(${batch} PRIVATE ${source})
endforeach()
target_compile_definitions(jeux_tests PRIVATE JEUX_PROGRAM="$<TARGET_FILE:jeux>"
                                              JEUX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

doctest_discover_tests(jeux_tests PROPERTIES TIMEOUT 600)
