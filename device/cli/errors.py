"""How a command gives up."""


class CommandError(Exception):
    """Printed as one line, which names the cause and the cure; the command then exits 1."""
