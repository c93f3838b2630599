#!/usr/bin/env bash
# Unpacks a program of another Debian suite with all the libraries that it needs, installs nothing, and needs no root.
# FOLDER/run starts it through that suite's own loader. Usage: debian_program.sh PACKAGE SUITE PATH FOLDER
set -euo pipefail
package=$1 suite=$2 program=$3 target=$4 scratch=$4.apt

# shellcheck source=scripts/debian_apt.sh
. "$(dirname "$0")/debian_apt.sh"
echo "==> Getting $package from Debian $suite" >&2
use_suite deb "$suite" "$scratch"
"${apt[@]}" -o Dir::State::status=/dev/null -o Debug::NoLocking=1 install --yes --download-only --no-install-recommends "$package" >&2

rm -rf "$target"
for archive in "$scratch"/cache/archives/*.deb; do dpkg-deb -x "$archive" "$target"; done
rm -rf "$scratch"
loader=$(find "$target/usr/lib" -type f -name 'ld-linux*.so.*' -print -quit)
libraries=$(dirname "$loader")
printf '#!/usr/bin/env bash\nexec %q --library-path %q %q "$@"\n' "$loader" "$libraries:$libraries/pulseaudio" "$target$program" >"$target/run"
chmod +x "$target/run"
