jeux_module(results USES cli drawing record statistics LIBRARIES nlohmann_json::nlohmann_json)
