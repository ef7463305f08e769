#!/usr/bin/env bash
# Runs a command in Debian 13, for a Linux whose own Wine is older than 10. Needs root and debootstrap.
#
#   packaging/debian13.sh ROOT python3 packaging/windows.py
#
# ROOT is made on first use. The command sees the current folder, /tmp, and this system's micromamba and certificates.
set -euo pipefail
root=$(realpath -m "${1:?Give a folder for Debian 13, and a command.}")
shift
micromamba=$(command -v micromamba) || { echo "This needs micromamba." >&2; exit 1; }

[ -x "$root/usr/bin/apt-get" ] || debootstrap --variant=minbase trixie "$root"
cp /etc/hosts /etc/resolv.conf "$root/etc/"
packages=(wine wine64 fonts-wine fonts-liberation fontconfig nsis python3 locales-all xvfb xauth)
if ! chroot "$root" dpkg --status "${packages[@]}" >/dev/null 2>&1; then
    chroot "$root" apt-get -qq update
    DEBIAN_FRONTEND=noninteractive chroot "$root" apt-get -qq install -y --no-install-recommends "${packages[@]}"
fi
install "$micromamba" "$root/usr/local/bin/"

# The mounts are in a namespace of their own, and end with the command.
# shellcheck disable=SC2016
exec unshare --mount bash -ec '
    for folder in /proc /dev /sys /tmp /etc/ssl/certs "$PWD"; do
        mkdir -p "$0$folder"
        mount --rbind "$folder" "$0$folder"
    done
    exec chroot "$0" env --chdir="$PWD" PATH=/usr/local/bin:/usr/bin "$@"' "$root" "$@"
