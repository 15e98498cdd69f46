jeux_module(USES ai games/adapter)
target_compile_options(${module} PRIVATE ${JEUX_HOT_OPTIONS})
