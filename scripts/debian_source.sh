#!/usr/bin/env bash
# Unpacks a library's upstream archive from the Debian mirror that apt already uses, and needs no root for it.
# Binary packages would not do: WebAssembly needs the sources. Usage: debian_source.sh PACKAGE SUITE FOLDER SCRATCH
set -euo pipefail
package=$1 suite=$2 target=$3 scratch=$4/$2

# shellcheck source=scripts/debian_apt.sh
. "$(dirname "$0")/debian_apt.sh"
echo "==> Getting the source of $package from Debian $suite" >&2
use_suite deb-src "$suite" "$scratch"

# Only the upstream archive is fetched, checked against the signed index.
read -r -a archive < <("${apt[@]}" source --print-uris --only-source "$package" | grep -F '.orig.tar.' | grep -v '\.asc' | tr -d "'")
/usr/lib/apt/apt-helper "${options[@]}" download-file "${archive[0]}" "$scratch/${archive[1]}" "${archive[3]}" >&2
mkdir -p "$target"
tar -xf "$scratch/${archive[1]}" -C "$target" --strip-components=1
