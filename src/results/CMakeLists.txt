jeux_module(results USES cli record statistics LIBRARIES nlohmann_json::nlohmann_json)
