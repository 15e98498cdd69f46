# It reads the table of all the commands, which `program` holds.
jeux_module(completion USES cli match program session)
