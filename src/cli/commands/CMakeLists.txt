jeux_module(
  USES ai/proof ai/training src/cli/completion src/cli/parser src/match/balance src/match/runner src/protocol
       src/server/kiosk src/ui src/ui/print src/ui/watch
  LIBRARIES nlohmann_json::nlohmann_json COLD)
