jeux_module(USES ai/factory ai/tablebase)
target_compile_options(${module} PRIVATE ${JEUX_HOT_OPTIONS})
