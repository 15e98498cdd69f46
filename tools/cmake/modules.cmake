# A module is a folder, a namespace and a library. It names the modules that it USES, which must be
# defined already, so there can be no cycle; and its build fails if it includes any other.

# Compiles a target with these options. The headers that nearly every batch needs are parsed once
# for each set of options: g++ 12 crashes on a header made with others.
function(jeux_compile_with target)
  string(MAKE_C_IDENTIFIER "jeux_headers${ARGN}" headers)
  if(NOT TARGET ${headers})
    file(CONFIGURE OUTPUT ${headers}.cpp CONTENT "")
    add_library(${headers} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${headers}.cpp)
    target_compile_options(${headers} PRIVATE ${ARGN})
    target_link_libraries(${headers} PRIVATE fmt::fmt Threads::Threads)
    target_precompile_headers(
      ${headers} PRIVATE <algorithm> <array> <atomic> <bitset> <chrono> <cmath> <deque> <filesystem>
      <functional> <future> <map> <memory> <mutex> <numeric> <optional> <set> <span> <stop_token>
      <string> <thread> <vector> <fmt/format.h> [["base/error.hpp"]] [["base/translation.hpp"]]
      [["games/adapter/game_of.hpp"]] [["games/notation/wording.hpp"]])
  endif()
  target_compile_options(${target} PRIVATE ${ARGN})
  target_precompile_headers(${target} REUSE_FROM ${headers})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${JEUX_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

function(jeux_target_of folder result)
  string(REGEX REPLACE "^src/" "" folder ${folder})
  string(MAKE_C_IDENTIFIER jeux_${folder} target)
  set(${result} ${target} PARENT_SCOPE)
endfunction()

# jeux_module([USES folder...] [LIBRARIES library...] [GENERATED source...] [APART source...]
#             [HOT option... | COLD])
# Sets `module` to the target's name. The sources are compiled as one batch, but for those APART,
# and lightly optimised: more if the module is HOT, and less if it is COLD, which is for code that
# runs once for a key or a message and would only take longer to compile.
function(jeux_module)
  cmake_parse_arguments(PARSE_ARGV 0 arg "COLD" "FOLDER" "USES;LIBRARIES;GENERATED;APART;HOT")
  if(NOT arg_FOLDER)
    file(RELATIVE_PATH arg_FOLDER ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  endif()
  jeux_target_of(${arg_FOLDER} module)
  set(module ${module} PARENT_SCOPE)

  set(reach ${arg_FOLDER})
  foreach(folder IN LISTS arg_USES)
    jeux_target_of(${folder} used)
    if(NOT TARGET ${used})
      message(FATAL_ERROR "${arg_FOLDER} uses ${folder}, which must come before it")
    endif()
    get_target_property(further ${used} JEUX_REACH)
    list(APPEND reach ${further})
    list(APPEND used_targets ${used})
  endforeach()
  list(REMOVE_DUPLICATES reach)

  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${arg_FOLDER}/*.[ch]pp)
  set(check ${PROJECT_SOURCE_DIR}/tools/cmake/check_includes.cmake)
  add_custom_command(
    OUTPUT ${module}.checked
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DREACH=${reach}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${module}.checked
    DEPENDS ${files} ${check}
    COMMENT "Checking what ${arg_FOLDER} includes"
    VERBATIM)

  list(TRANSFORM arg_GENERATED PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
  set_source_files_properties(${arg_GENERATED} ${arg_APART} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  list(FILTER files INCLUDE REGEX "cpp$")
  if(files OR arg_GENERATED)
    add_library(${module} STATIC ${files} ${arg_GENERATED} ${module}.checked)
    target_link_libraries(${module} PUBLIC ${used_targets} PRIVATE ${arg_LIBRARIES})
    if(arg_HOT)
      set_property(GLOBAL APPEND PROPERTY JEUX_HOT_OBJECTS $<TARGET_OBJECTS:${module}>)
    endif()
    if(CMAKE_BUILD_TYPE STREQUAL Release AND arg_HOT)
      jeux_compile_with(${module} ${arg_HOT})
    elseif(CMAKE_BUILD_TYPE STREQUAL Release AND arg_COLD)
      jeux_compile_with(${module} -Og)
    elseif(CMAKE_BUILD_TYPE STREQUAL Release OR (CMAKE_BUILD_TYPE STREQUAL Quick AND arg_HOT))
      jeux_compile_with(${module} -O1)
    else()
      jeux_compile_with(${module})
    endif()
  else()
    add_library(${module} INTERFACE ${module}.checked)
    target_link_libraries(${module} INTERFACE ${used_targets})
  endif()
  # Only the executables need the libraries to exist, so all can be compiled side by side.
  set_target_properties(${module} PROPERTIES JEUX_REACH "${reach}" OPTIMIZE_DEPENDENCIES ON)
endfunction()

# jeux_embed(namespace::function file...)
# Writes embedded.cpp, for GENERATED. It defines `std::string_view function(std::string_view stem)`,
# which gives the bytes of the file with that stem, or nothing.
function(jeux_embed name)
  string(REGEX MATCH "(.*)::(.*)" _ ${name})
  set(EMBED_NAMESPACE ${CMAKE_MATCH_1})
  set(EMBED_FUNCTION ${CMAKE_MATCH_2})
  foreach(file IN LISTS ARGN)
    cmake_path(GET file STEM stem)
    # The hash makes a compiler cache notice a changed file.
    file(MD5 ${file} hash)
    string(MAKE_C_IDENTIFIER ${EMBED_FUNCTION}_${stem}_${hash} symbol)
    string(APPEND EMBED_FILES "JEUX_EMBED(${symbol}, \"${file}\")\n")
    string(APPEND EMBED_CASES "  if (stem == \"${stem}\") return {${symbol}, ${symbol}_end};\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  configure_file(${PROJECT_SOURCE_DIR}/tools/cmake/embedded.cpp.in embedded.cpp @ONLY)
  # Link-time optimisation, which some distributions turn on, loses the symbols of assembly.
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES COMPILE_OPTIONS -fno-lto)
endfunction()
