"""The real parts, on a Raspberry Pi. `hardware.pi_hardware` puts them together."""
