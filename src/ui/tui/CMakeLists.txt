set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)
# The macros of ncurses and terminfo would reach every other file of a batch.
jeux_module(USES src/analysis src/session src/ui/render LIBRARIES ${CURSES_LIBRARIES}
            APART terminal.cpp palette.cpp)
