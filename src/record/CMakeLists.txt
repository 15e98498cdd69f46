jeux_module(USES games LIBRARIES nlohmann_json::nlohmann_json)
