set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)
jeux_module(tui USES session analysis LIBRARIES ${CURSES_LIBRARIES})
# The macros of ncurses and terminfo would reach every other file of a batch.
set_source_files_properties(terminal.cpp palette.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
