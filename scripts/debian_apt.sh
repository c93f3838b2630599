# shellcheck shell=bash
# An apt of one's own, for one suite of the Debian mirror that the system's apt already uses.

# use_suite deb|deb-src SUITE SCRATCH: sets the arrays $apt, the command, and $options, for apt's other programs.
use_suite() {
    local scratch=$3 mirror
    command -v apt-get >/dev/null
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]]
    mkdir -p "$scratch"/{lists/partial,cache/archives/partial,parts}
    echo "$1 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" >"$scratch/sources.list"
    options=(-qq -o "APT::Sandbox::User=$(id -un)")
    apt=(apt-get "${options[@]}" -o "Dir::Etc::SourceList=$scratch/sources.list" -o "Dir::Etc::SourceParts=$scratch/parts"
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch/cache")
    "${apt[@]}" update >&2
}
