# From the bottom up: a module may only use those before it.
foreach(folder IN ITEMS
    record controller storage learn/progress analysis session
    learn learn/exercise learn/lessons learn/puzzles study
    ui/render ui/print ui/plain ui/tui ui/front ui/desk ui/lessons ui/puzzles
    ui/progress ui/lobby ui/menu ui
    server/club server/tables server/lobby server/kiosk
    match/stats match/results match/engines match/runner match/balance
    ui/watch protocol
    cli/parser cli/completion cli/commands)
  add_subdirectory(${folder})
endforeach()

add_executable(jeux main.cpp)
target_link_libraries(jeux PRIVATE jeux_cli_commands)
# The linker keeps the first copy of each template, and those of a COLD module are slow.
target_sources(jeux PRIVATE $<TARGET_OBJECTS:jeux_record>)
