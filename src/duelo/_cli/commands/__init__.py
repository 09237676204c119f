"""One module for each command, with `add_arguments(parser, _)` and `run(args, terminal)`."""
