jeux_module(kiosk USES session table)
