jeux_module(USES src/server/tables LIBRARIES nlohmann_json::nlohmann_json COLD)
