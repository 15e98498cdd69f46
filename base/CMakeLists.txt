find_package(Gettext REQUIRED)
find_program(MSGCAT msgcat REQUIRED)
list(TRANSFORM JEUX_LAYERS REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/fr.po" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE translations CONFIGURE_DEPENDS ${patterns})
add_custom_command(
  OUTPUT french_catalogue.cpp
  COMMAND ${CMAKE_COMMAND} -DMSGCAT=${MSGCAT} -DMSGFMT=${GETTEXT_MSGFMT_EXECUTABLE}
          "-DSOURCES=${translations}" -DOUTPUT=french_catalogue.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/french_catalogue.cmake
  DEPENDS ${translations} french_catalogue.cmake
  COMMENT "Compiling the French catalogue"
  VERBATIM)
add_library(jeux_french STATIC french_catalogue.cpp)

find_package(Iconv REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(icu REQUIRED icu-i18n)
jeux_module(LIBRARIES jeux_french PkgConfig::utf8proc Iconv::Iconv ${CMAKE_DL_LIBS})
# ICU is loaded by the first file that is not plain ASCII.
target_include_directories(${module} SYSTEM PRIVATE ${icu_INCLUDE_DIRS})
target_link_libraries(${module} PUBLIC fmt::fmt Threads::Threads)
target_compile_definitions(${module} PRIVATE JEUX_VERSION="${PROJECT_VERSION}")
