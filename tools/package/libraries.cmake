# Run by CPack before it packs. dpkg-shlibdeps finds the libraries that the program is linked with;
# this adds those that it loads when it needs them.
foreach(library IN LISTS CPACK_JEUX_LOADED_LIBRARIES)
  file(REAL_PATH ${library} file)
  cmake_path(GET file FILENAME name)
  execute_process(COMMAND dpkg-query --search */${name} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  list(APPEND packages ${package})
endforeach()
list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
