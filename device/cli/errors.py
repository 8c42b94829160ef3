"""How a command gives up."""


class CommandError(Exception):
    """Printed as one line, which names the cause and the cure; the command then exits 1."""


NOT_A_PI = "this is not a Raspberry Pi; to play here, run `gamebox sim`"
