# shellcheck shell=bash
# Messages, and the ways of getting a package. Each get_* returns false where its way is closed.

export HITLAB_CACHE=${HITLAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hitlab}

step() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

# fail PROBLEM REMEDY
fail() {
    printf '\nrun: %s\n%s\n' "$1" "$2" >&2
    exit 1
}

bad_usage() {
    printf 'run: %s\n\n' "$1" >&2
    usage >&2
    exit 2
}

# choose "ALL NAMES" [NAME...]: sets $chosen to the names given, or to all.
choose() {
    local all=$1 name
    shift
    for name in "$@"; do
        [[ " $all " == *" $name "* ]] || bad_usage "\"$name\" is not one of: $all"
    done
    chosen=${*:-$all}
}

# each PREFIX "ALL NAMES" [NAME...]: calls PREFIX_NAME for the names given, or for all.
each() {
    local prefix=$1 all=$2 chosen name
    shift 2
    choose "$all" "$@"
    for name in $chosen; do "${prefix}_$name"; done
}

# at_least VERSION MINIMUM
at_least() { [[ $(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1) == "$2" ]]; }

# in_conda ENVIRONMENT PACKAGE
in_conda() { compgen -G "$HITLAB_CACHE/$1/conda-meta/${2%%=*}-[0-9]*.json" >/dev/null; }

# get_conda ENVIRONMENT PACKAGE...: installs from conda-forge into a folder of the cache.
get_conda() {
    local prefix=$HITLAB_CACHE/$1 client verb=create
    shift
    for client in micromamba mamba conda; do
        have "$client" || continue
        step "Installing $* from conda-forge"
        [[ ! -d $prefix/conda-meta ]] || verb=install
        "$client" "$verb" --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
        return
    done
    return 1
}

as_root() {
    if [[ $EUID -eq 0 ]]; then
        "$@"
    elif [[ -t 0 ]]; then
        sudo "$@"
    else
        sudo --non-interactive "$@"
    fi
}

# get_apt PACKAGE...
get_apt() {
    have apt-get && { [[ $EUID -eq 0 ]] || have sudo; } || return 1
    step "Installing $* with apt"
    if [[ -z ${apt_updated:-} ]]; then
        as_root apt-get update -qq >&2 || true # one unreachable source must not stop the others
        apt_updated=yes
    fi
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes -q --no-install-recommends "$@" >&2
}

# need_system PURPOSE TEST PACKAGE...: unless the command TEST succeeds, installs the Debian packages.
need_system() {
    local purpose=$1 test=$2
    shift 2
    eval "$test" &>/dev/null || get_apt "$@" ||
        fail "$purpose is missing" "Install it and try again. On Debian or Ubuntu: sudo apt-get install $*"
}

# need_program NAME [PACKAGE...]
need_program() {
    local name=$1
    [[ $# -eq 1 ]] || shift
    need_system "$name" "have $name" "$@"
}

# get_debian_source FOLDER PACKAGE SUITE: unpacks a library's upstream archive into the cache, from the Debian mirror
# that apt already uses. Binary packages would not do: WebAssembly needs the sources.
get_debian_source() {
    local target=$HITLAB_CACHE/sources/$1 package=$2 suite=$3 mirror scratch archive
    have apt-get || return 1
    [[ -n ${apt_updated:-} || -n $(debian_mirror) ]] || as_root apt-get update -qq >&2 || return 1
    mirror=$(debian_mirror)
    [[ -n $mirror ]] || return 1

    step "Getting the source of $package from Debian $suite"
    scratch=$HITLAB_CACHE/apt/$suite
    mkdir -p "$scratch"/{lists/partial,cache,parts} "$HITLAB_CACHE/sources"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$scratch/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o "Dir::Etc::SourceParts=$scratch/parts"
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch/cache" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update >&2 || return 1

    # Only the upstream archive is fetched, checked against the signed index.
    read -r -a archive < <("${apt[@]}" source --print-uris --only-source "$package" | grep -F '.orig.tar.' | grep -v '\.asc' | tr -d "'") || return 1
    /usr/lib/apt/apt-helper -qq -o "APT::Sandbox::User=$(id -un)" download-file "${archive[0]}" "$scratch/${archive[1]}" "${archive[3]}" >&2 || return 1
    rm -rf "$target.partial"
    mkdir "$target.partial" &&
        tar -xf "$scratch/${archive[1]}" -C "$target.partial" --strip-components=1 &&
        mv "$target.partial" "$target"
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}
