# Lessons lie beside their game, as games/families/FAMILY/lessons/GAME.txt.
file(GLOB primers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/families/*/lessons/*.txt)
jeux_embed(jeux::learn::lessons::primer_text ${primers} ${PROJECT_SOURCE_DIR}/games/glossary.txt)
jeux_module(USES src/learn GENERATED embedded.cpp COLD)
