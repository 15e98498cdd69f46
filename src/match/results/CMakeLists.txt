jeux_module(USES src/match/stats src/record src/cli/parser LIBRARIES nlohmann_json::nlohmann_json)
