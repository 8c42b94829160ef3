"""How this box is wired: one TOML file, in which every key has a working default."""

from hal.config.load import load_config
from hal.config.problem import ConfigProblem
from hal.config.sections import (
    ButtonsConfig,
    BuzzerConfig,
    HardwareConfig,
    PanelConfig,
    RingConfig,
)

__all__ = [
    "ButtonsConfig",
    "BuzzerConfig",
    "ConfigProblem",
    "HardwareConfig",
    "PanelConfig",
    "RingConfig",
    "load_config",
]
