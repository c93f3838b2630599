# shellcheck shell=bash
# The builds, each through its CMake preset.

# compile PRESET [TARGET...]
compile() {
    local preset=$1
    shift
    step "Building ${*:-everything} ($preset)"
    cmake --build "build/$preset" --target "${@:-all}" >&2 ||
        fail "the $preset build failed" "The compiler's message is above. After a change of toolchain, delete build/."
}

# configure PRESET [OPTION...]
configure() {
    need_libraries
    step "Configuring ($1)"
    cmake --preset "$@" --log-level=WARNING >/dev/null ||
        fail "CMake could not set up the $1 build" "Its message is above. If a download failed, install micromamba and try again."
}

configure_web() {
    need_emscripten
    need_editor_packages
    [[ -d $EMSCRIPTEN_ROOT/cache/sysroot || -n ${EM_CACHE:-} ]] ||
        step "The first WebAssembly build also compiles the system libraries, which takes a few minutes"
    configure web
}

configure_native() {
    need_build_tools
    need_window_libraries
    configure native -DHITLAB_PLAYGROUND=ON
}

build_site() {
    configure_web
    compile web site
}

build_web() {
    configure_web
    compile web site npm
}

build_cli() {
    if compiles GLFW/glfw3.h && compiles GLES3/gl3.h; then configure native; else configure native -DHITLAB_PLAYGROUND=OFF; fi
    compile native hitlab
}

build_desktop() {
    configure_native
    compile native hitlab-desktop
}

build_package() {
    configure_native
    compile native hitlab hitlab-desktop
    cpack --config build/native/CPackConfig.cmake -B build
}
