"""The subcommands of `crazy-eights`, one to a file."""
