set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)
# The macros of terminfo and GLib would reach every other file of a batch.
jeux_module(USES src/session src/ui/render LIBRARIES ${CURSES_LIBRARIES}
            APART terminfo.cpp image_encoding.cpp)

# Only the headers are needed here: the libraries are loaded when a picture is first sent.
option(JEUX_CHAFA "Send pixels to terminals with libchafa, if it is found" ON)
find_package(PkgConfig QUIET)
if(JEUX_CHAFA AND PKG_CONFIG_FOUND)
  pkg_check_modules(chafa QUIET chafa>=1.8 zlib)
endif()
if(JEUX_CHAFA AND chafa_FOUND)
  target_include_directories(${module} SYSTEM PRIVATE ${chafa_INCLUDE_DIRS})
  set_source_files_properties(image_encoding.cpp PROPERTIES COMPILE_DEFINITIONS JEUX_CHAFA)
else()
  message(STATUS "Without libchafa: no pixels in terminals")
endif()
