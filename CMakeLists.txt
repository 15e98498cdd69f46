cmake_minimum_required(VERSION 3.22)
project(jeux VERSION 1.0.0 DESCRIPTION "Traditional games of the world, in the terminal" LANGUAGES CXX)

option(JEUX_PORTABLE "Run on any processor of this architecture, not only this machine's" OFF)
option(JEUX_TESTS "Build the tests" ON)
option(JEUX_WERROR "Treat warnings as errors" OFF)
set(JEUX_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(JEUX_ONLY_FAMILIES "" CACHE STRING "For quick builds, the only folders of games/ to compile")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include_directories(${PROJECT_SOURCE_DIR})
# Without -ffp-contract=off, fused multiply-add would make the AI's moves depend on the processor.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(JEUX_WERROR)
  add_compile_options(-Werror)
endif()
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native JEUX_HAS_MARCH_NATIVE)
if(JEUX_HAS_MARCH_NATIVE AND NOT JEUX_PORTABLE)
  add_compile_options(-march=native)
endif()
if(JEUX_SANITIZE)
  add_compile_options(-fsanitize=${JEUX_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${JEUX_SANITIZE})
endif()

# Makes a library of the sources in one folder. They are compiled as one batch, since parsing the
# standard headers is most of the cost of a small file; and lightly optimised, since the hot code is
# in the templates that ai/ compiles.
function(jeux_library name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(games)
add_subdirectory(ai)
add_subdirectory(src)
if(JEUX_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
