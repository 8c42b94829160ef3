"""Boots the installed box in QEMU and plays it through its pins. See docs/boot-proof.md."""
