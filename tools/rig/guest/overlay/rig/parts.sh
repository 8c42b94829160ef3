#!/bin/sh
# Gives the guest a Pi 3's header: its GPIO chip, I2C bus 1 and SPI bus 0.
set -eu
modprobe --all gpio-sim buses spidev
mountpoint --quiet /sys/kernel/config || mount -t configfs configfs /sys/kernel/config
chip=/sys/kernel/config/gpio-sim/header
mkdir -p $chip/bank0
echo 54 > $chip/bank0/num_lines
echo pinctrl-bcm2835 > $chip/bank0/label
echo 1 > $chip/live
mount --bind /rig/cpuinfo /proc/cpuinfo
