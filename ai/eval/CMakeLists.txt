# Trained weights lie beside their game, as games/families/FAMILY/weights/GAME+VARIANT.weights, or
# as strong-GAME+VARIANT.weights for the higher levels alone.
file(GLOB weights CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/families/*/weights/*.weights)
jeux_embed(jeux::ai::eval::shipped_weights ${weights})
jeux_module(USES games/api GENERATED embedded.cpp HOT -O2)
