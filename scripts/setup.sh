# shellcheck shell=bash
# What each job needs. Every need_* takes what is installed, then conda-forge or apt, then the pinned upstream.
# For C++ libraries that last step is CMake's, in cmake/sources.cmake.

emscripten_version=4.0.9
binaryen_version=121

# compiles HEADER [CONDITION]: whether the system has a header, in a version that meets the condition.
compiles() {
    printf '#include <%s>\n#if !(%s)\n#error\n#endif\n' "$1" "${2:-1}" | "${CXX:-c++}" -std=c++20 -E -x c++ - &>/dev/null
}

has_cmake() { have cmake && at_least "$(cmake --version | awk 'NR == 1 { print $3 }')" 3.25; }

need_build_tools() {
    need_system "A C++20 compiler" "compiles span" g++
    need_program git
    need_program python3
    [[ ! -d $HITLAB_CACHE/tools/bin ]] || PATH=$HITLAB_CACHE/tools/bin:$PATH
    if ! has_cmake || ! have ninja; then
        get_conda tools cmake ninja || get_apt cmake ninja-build || true
        PATH=$HITLAB_CACHE/tools/bin:$PATH
    fi
    if ! has_cmake || ! have ninja; then
        fail "CMake 3.25 or later and Ninja are needed" "Install both, or install micromamba and ./run will get them."
    fi
}

# The conda-forge packages among those named that are neither in the cache nor on the system.
missing_libraries() {
    local package
    for package in "$@"; do
        in_conda libraries "$package" && continue
        case $package in
            utfcpp=*) compiles utf8cpp/utf8/cpp20.h ;;
            xsimd=*) compiles xsimd/config/xsimd_config.hpp 'XSIMD_VERSION_MAJOR >= 14' ;;
            catch2=3) compiles catch2/catch_version_macros.hpp ;;
            fonttools) python3 -c 'import fontTools' 2>/dev/null ;;
            ccache) have ccache ;;
            *) false ;;
        esac || echo "$package"
    done
}

need_libraries() {
    [[ -z ${libraries_ready:-} ]] || return 0
    need_build_tools
    local missing
    missing=$(missing_libraries catch2=3 utfcpp=4.09 xsimd=14.2.0 ccache fonttools font-ttf-ibm-plex-sans font-ttf-source-code-pro)
    # shellcheck disable=SC2086 # one word a package
    if [[ -n $missing ]] && ! get_conda libraries $missing; then
        [[ $missing != *fonttools* ]] || get_apt python3-fonttools || true
        step "Without conda-forge, CMake will download the libraries that are not installed"
    fi
    # CMake asks apt's lists for the Debian mirror.
    if [[ ! -d $HITLAB_CACHE/sources ]] && have apt-get && [[ -z $(apt-get indextargets) ]] && may_use_apt "update apt's lists"; then
        update_apt
    fi
    use_ccache
    libraries_ready=yes
}

use_ccache() {
    local ccache
    ccache=$(PATH=$HITLAB_CACHE/libraries/bin:$PATH command -v ccache) || return 0
    export CMAKE_C_COMPILER_LAUNCHER=$ccache CMAKE_CXX_COMPILER_LAUNCHER=$ccache
    # Paths are hashed relative to the checkout, so that every clone shares the results.
    export CCACHE_DIR=${CCACHE_DIR:-$HITLAB_CACHE/ccache} CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
}

has_emscripten() { have emcc && at_least "$(emcc -dumpversion 2>/dev/null)" 4.0.0; }

get_emsdk() {
    local emsdk=$HITLAB_CACHE/emsdk
    if [[ ! -f $emsdk/.emscripten ]]; then
        step "Installing Emscripten $emscripten_version with emsdk"
        [[ -d $emsdk ]] || git clone --depth 1 --branch "$emscripten_version" https://github.com/emscripten-core/emsdk "$emsdk" || return 1
        "$emsdk/emsdk" install "$emscripten_version" && "$emsdk/emsdk" activate "$emscripten_version" || return 1
    fi
    export EM_CONFIG=$emsdk/.emscripten
    PATH=$emsdk/upstream/emscripten:$PATH
}

need_emscripten() {
    need_build_tools
    if in_conda emscripten emscripten ||
        { ! has_emscripten && [[ ! -d $HITLAB_CACHE/emsdk ]] && get_conda emscripten "emscripten=$emscripten_version"; }; then
        # The package comes with a Binaryen too old for optimised links.
        in_conda binaryen binaryen || get_conda binaryen "binaryen=$binaryen_version" ||
            fail "Binaryen $binaryen_version could not be installed" "Check the connection to conda-forge and try again."
        export EM_BINARYEN_ROOT=$HITLAB_CACHE/binaryen
        PATH=$PATH:$HITLAB_CACHE/emscripten/bin # last, since it brings a linker, a Python and a Node of its own
        EMSCRIPTEN_ROOT=$("$HITLAB_CACHE/emscripten/bin/em-config" EMSCRIPTEN_ROOT)
    elif has_emscripten || get_emsdk; then
        EMSCRIPTEN_ROOT=$(em-config EMSCRIPTEN_ROOT)
    else
        fail "Emscripten 4 is missing and could not be downloaded" \
            "Put emsdk's emcc on the PATH, or install micromamba and ./run will get it from conda-forge."
    fi
    export EMSCRIPTEN_ROOT
}

has_node() { have node && have npm && at_least "$(node -p process.versions.node)" "$1"; }

# need_node VERSION
need_node() {
    has_node "$1" && return
    need_emscripten
    PATH=$(dirname "$(em-config NODE_JS | tr -d "[]'")"):$PATH
    has_node "$1" || fail "Node.js $1 or later is needed" "Install it, with npm, and try again."
}

need_window_libraries() {
    [[ $OSTYPE != darwin* ]] || return 0 # macOS has GL, and CMake gets GLFW
    need_system "OpenGL ES" "compiles GLES3/gl3.h" libgles-dev libgl1-mesa-dri libegl1
    need_system "GLFW" "compiles GLFW/glfw3.h" libglfw3-dev
    need_system "Pango" "pkg-config --exists pangocairo" pkgconf libpango1.0-dev
}

# install_npm_packages FOLDER: one installation for each lock file, in the cache, shared by every checkout.
install_npm_packages() {
    local home
    home=$HITLAB_CACHE/npm/$(git hash-object "$1/package-lock.json" | cut -c 1-16)
    if [[ ! -f $home/installed ]]; then
        step "Installing the npm packages of $1/"
        mkdir -p "$home"
        cp "$1/package.json" "$1/package-lock.json" "$home"
        (cd "$home" && npm ci --ignore-scripts --no-audit --no-fund >&2) ||
            fail "npm could not install the packages of $1/" "Check the connection to your npm registry and try again."
        touch "$home/installed"
    fi
    [[ ! -d $1/node_modules || -L $1/node_modules ]] || rm -rf "$1/node_modules"
    ln -sfn "$home/node_modules" "$1/node_modules"
}

need_editor_packages() {
    need_node 18
    install_npm_packages web
}

need_npm_packages() {
    need_node 20.19
    need_editor_packages
    install_npm_packages tests
}

need_browser() {
    need_system "Chromium (or set CHROMIUM to a Chrome)" "node tests/browser/browsers.js chromium" chromium
}

want_firefox() {
    node tests/browser/browsers.js firefox || get_apt firefox-esr || step "Firefox is missing, and its test is skipped"
}

need_display() {
    need_program xvfb-run xvfb xauth
    need_program xdotool
    need_system Xlib "compiles X11/Xlib.h" libx11-dev
}

# The engines and editors that load the exported hitboxes. Where they cannot be had, those tests say so.
want_consumers() {
    have tiled && have love && /usr/bin/python3 -c 'import pygame' &>/dev/null ||
        get_apt tiled love python3-pygame || step "Tiled, LÖVE or pygame is missing"
    # Godot 4 is in no stable Debian yet.
    [[ -x $HITLAB_CACHE/godot/run ]] || have godot ||
        scripts/debian_program.sh godot forky /usr/bin/godot "$HITLAB_CACHE/godot" ||
        scripts/debian_program.sh godot sid /usr/bin/godot "$HITLAB_CACHE/godot" || step "Godot 4 is missing"
}

need_csharp() { need_program mcs mono-mcs; }

need_geos() { need_system Shapely "/usr/bin/python3 -c 'import shapely'" python3-shapely; }

need_everything() {
    need_emscripten
    need_libraries
    need_window_libraries
    need_npm_packages
    need_browser
    want_firefox
    need_display
    want_consumers
    need_geos
    need_program luajit
    need_csharp
}
