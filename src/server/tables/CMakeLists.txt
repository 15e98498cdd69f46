jeux_module(USES src/session LIBRARIES nlohmann_json::nlohmann_json)
