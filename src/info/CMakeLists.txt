jeux_module(info USES cli drawing LIBRARIES nlohmann_json::nlohmann_json)
