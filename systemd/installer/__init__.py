"""What `install.sh` runs. It has only the standard library, since nothing is installed yet."""
