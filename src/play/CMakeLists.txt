jeux_module(play USES session plain tui table kiosk)
