# Built only with -DJEUX_FUZZ=ON and clang; tools/fuzz does it all.
function(jeux_fuzzer name)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE ${ARGN})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endfunction()

# Compiles these into a fuzzer as one batch, where their modules would bring the whole AI along.
function(jeux_fuzzer_sources name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  list(TRANSFORM ARGN APPEND .cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${name}_fuzzer PRIVATE ${sources})
  set_target_properties(${name}_fuzzer PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set_source_files_properties(${name}_fuzzer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

jeux_fuzzer(record jeux_record)
jeux_fuzzer(results jeux_match_results)
jeux_fuzzer(position jeux_games)
jeux_fuzzer(typed_move jeux_games)
jeux_fuzzer(command_line jeux_cli_parser)

jeux_fuzzer(protocol jeux_games)
jeux_fuzzer_sources(protocol src/protocol/* ai/time_left src/analysis/best_lines
                    src/analysis/valuation)

jeux_fuzzer(table jeux_storage nlohmann_json::nlohmann_json)
jeux_fuzzer_sources(table src/server/lobby/bulletin src/server/tables/json_line
                    src/server/tables/messages src/server/tables/mirror
                    src/server/tables/table_directory)

jeux_fuzzer(keys jeux_base)
jeux_fuzzer_sources(keys src/ui/tui/abilities src/ui/tui/keys)

jeux_fuzzer(home jeux_learn_progress)
set(club bars database glicko names schema store)
set(tables accounts person table_directory table_file table_state talk)
list(TRANSFORM club PREPEND src/server/club/)
list(TRANSFORM tables PREPEND src/server/tables/)
jeux_fuzzer_sources(home ${club} ${tables})

jeux_fuzzer(sealed jeux_ai_proof_arena)
jeux_fuzzer_sources(sealed ai/proof/checker/* ai/proof/prover/* ai/tablebase/tablebase)

jeux_fuzzer(player jeux_controller)
jeux_fuzzer_sources(player src/match/engines/engine_player src/match/engines/*_dialect
                    src/match/engines/ugi_options src/match/runner/entrant)
