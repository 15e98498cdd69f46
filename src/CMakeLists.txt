# A module is a folder with a library of the same name, which lists the modules that it USES.
# Its file NAME_command.cpp, if any, defines `Command NAME_command()`.
function(jeux_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
  jeux_library(jeux_${name} .)
  list(TRANSFORM module_USES PREPEND jeux_)
  target_link_libraries(jeux_${name} PUBLIC jeux_games ${module_USES} PRIVATE ${module_LIBRARIES})
  target_link_libraries(jeux_program PUBLIC jeux_${name})
endfunction()

find_package(nlohmann_json REQUIRED)

file(GLOB command_files CONFIGURE_DEPENDS */*_command.cpp)
foreach(file IN LISTS command_files)
  cmake_path(GET file STEM command)
  string(APPEND COMMAND_DECLARATIONS "Command ${command}();\n")
  string(APPEND COMMAND_CALLS "${command}(), ")
endforeach()
configure_file(commands.cpp.in commands.cpp)
add_library(jeux_program STATIC ${CMAKE_CURRENT_BINARY_DIR}/commands.cpp)

file(GLOB modules CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(module IN LISTS modules)
  cmake_path(GET module PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_executable(jeux main.cpp)
target_link_libraries(jeux PRIVATE jeux_program)
