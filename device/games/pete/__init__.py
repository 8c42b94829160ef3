"""Repeat Pete: repeat the chain of actions, and add one."""
