jeux_module(USES ai/factory)
target_compile_options(${module} PRIVATE ${JEUX_HOT_OPTIONS} $<$<CONFIG:Release>:-O3 -fno-trapping-math>)
