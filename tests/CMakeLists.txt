find_package(doctest REQUIRED)
include(${doctest_DIR}/doctest.cmake)

add_executable(jeux_tests main.cpp)
target_link_libraries(jeux_tests PRIVATE jeux_cli_commands doctest::doctest)
target_compile_options(jeux_tests PRIVATE -O0)
add_dependencies(jeux_tests jeux)
# The linker keeps the first copy of each template, and those of the tests are slow.
get_property(hot_objects GLOBAL PROPERTY JEUX_HOT_OBJECTS)
target_sources(jeux_tests PRIVATE ${hot_objects})

# The tests of each folder are compiled as one batch, without optimisation, which is quickest.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources INCLUDE REGEX "/")
list(FILTER sources EXCLUDE REGEX "^fuzz/")
if(JEUX_ONLY_TESTS)
  list(JOIN JEUX_ONLY_TESTS "|" folders)
  list(FILTER sources INCLUDE REGEX "^(support|${folders})/[^/]*$")
endif()
foreach(source IN LISTS sources)
  if(source MATCHES "^games/families/([^/]+)/" AND NOT CMAKE_MATCH_1 IN_LIST JEUX_FAMILIES)
    continue()
  endif()
  cmake_path(GET source PARENT_PATH folder)
  if(JEUX_SANITIZE AND folder MATCHES "^games/")
    # Checked code is slow to compile, and the families' tests share most of theirs.
    set(folder games)
  endif()
  string(MAKE_C_IDENTIFIER tests_${folder} batch)
  if(NOT TARGET ${batch})
    add_library(${batch} OBJECT)
    jeux_compile_with(${batch} -O0)
    # With clang 22 doctest numbers cases by their line, which two files of a batch may share.
    target_compile_definitions(${batch} PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                                                DOCTEST_COUNTER=__COUNTER__)
    target_link_libraries(${batch} PRIVATE fmt::fmt Threads::Threads doctest::doctest)
    target_link_libraries(jeux_tests PRIVATE ${batch})
  endif()
  target_sources(${batch} PRIVATE ${source})
endforeach()
target_compile_definitions(jeux_tests PRIVATE JEUX_PROGRAM="$<TARGET_FILE:jeux>"
                                              JEUX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

doctest_discover_tests(jeux_tests PROPERTIES TIMEOUT 600)
