"""Everything that knows Mercury: front end, library, engine, tracer, tree and oracles."""
