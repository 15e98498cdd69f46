jeux_module(USES ai/factory HOT -O2)
target_compile_options(${module} PRIVATE $<$<CONFIG:Release>:-O3 -fno-trapping-math>)
set_target_properties(${module} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
