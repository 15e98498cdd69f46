jeux_module(session USES cli ai drawing record)
