jeux_module(USES ai/factory ai/proof/condenser ai/proof/prover ai/proof/strategy)
