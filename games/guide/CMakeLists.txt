jeux_embed(jeux::guide_file ${CMAKE_CURRENT_SOURCE_DIR}/advice.txt ${CMAKE_CURRENT_SOURCE_DIR}/guide.txt
           ${CMAKE_CURRENT_SOURCE_DIR}/values.txt)
jeux_module(USES games GENERATED embedded.cpp COLD)
