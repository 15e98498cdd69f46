jeux_module(USES src/server/tables)
