pkg_check_modules(sqlite REQUIRED sqlite3>=3.35)
jeux_module(USES src/session COLD)
# Only the header is needed here: the library is loaded when a store is first opened.
target_include_directories(${module} SYSTEM PRIVATE ${sqlite_INCLUDE_DIRS})
