jeux_module(USES src/server/club LIBRARIES nlohmann_json::nlohmann_json COLD)
