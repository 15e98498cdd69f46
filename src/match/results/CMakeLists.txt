jeux_module(USES src/match/stats src/record LIBRARIES nlohmann_json::nlohmann_json)
