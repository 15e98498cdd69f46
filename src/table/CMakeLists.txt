jeux_module(table USES session LIBRARIES nlohmann_json::nlohmann_json)
