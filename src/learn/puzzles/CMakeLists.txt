# `jeux puzzle --mine games/puzzles` writes these.
file(GLOB ready CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/puzzles/*.puzzles)
jeux_embed(jeux::learn::puzzles::ready_file ${ready})
jeux_module(USES src/analysis src/learn src/learn/progress src/session
            GENERATED embedded.cpp HOT -O2)
