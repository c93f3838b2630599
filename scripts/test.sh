# shellcheck shell=bash
# The test suites: the Catch2 tests, plain and under sanitizers, and each folder of tests/ that holds *.test.js.

node_suites() { find tests -name '*.test.js' | cut -d / -f 2 | sort -u; }

# unit_tests PRESET [TARGET]
unit_tests() {
    compile "$@"
    step "Unit tests ($1)"
    ctest --test-dir "build/$1" --output-on-failure --no-tests=error --parallel 2
}

# node_tests SUITE
node_tests() {
    if [[ -z ${programs_built:-} ]]; then
        need_npm_packages
        build_web
        configure_native
        compile native hitlab hitlab-desktop
        programs_built=yes
    fi
    case $1 in
        browser) need_browser && want_firefox && need_display ;;
        book) need_program luajit && need_csharp && want_consumers ;;
        check) need_program luajit ;;
        npm) need_browser ;;
        consumers) need_browser && need_display && want_consumers ;;
        desktop | package) need_display ;;
        oracle) need_geos ;;
    esac
    step "Tests in tests/$1"
    local status=0
    find "tests/$1" -name '*.test.js' | sort | xargs node --test --test-reporter=spec --test-reporter-destination=stdout \
        --test-reporter=tap --test-reporter-destination="build/$1.tap" || status=$?
    skipped+=$(sed -n "s/^ *ok [0-9]* - \(.*\) # SKIP.*/; $1: \1/p" "build/$1.tap" | tr -d '\n')
    return "$status"
}

configure_sanitize() { need_build_tools && need_window_libraries && configure sanitize; }

# The other suites leave much of the processor idle, and this build takes only that. Its errors show in its own turn.
sanitize_ahead() {
    configure_sanitize
    nice -n 19 ninja -C build/sanitize -j "$(getconf _NPROCESSORS_ONLN)" tests/all &>/dev/null &
    ahead=$!
    trap 'kill "$ahead" 2>/dev/null || true' EXIT
}

sanitize_tests() {
    if [[ -n ${ahead:-} ]]; then
        step "Waiting for the build (sanitize)"
        wait "$ahead" || true
        trap - EXIT
    fi
    configure_sanitize && unit_tests sanitize tests/all
}

run_tests() {
    local chosen suite failed="" skipped=""
    choose "unit $(node_suites | xargs) sanitize" "$@"
    [[ $chosen != *" sanitize"* ]] || sanitize_ahead
    # One failure does not hide the others.
    for suite in $chosen; do
        case $suite in
            unit) configure_native && unit_tests native ;;
            sanitize) sanitize_tests ;;
            *) node_tests "$suite" ;;
        esac || failed="$failed $suite"
    done
    skipped=${skipped:+. Skipped:${skipped#;}}
    [[ -z $failed ]] || fail "tests failed in:$failed$skipped" "To run only those: ./run test$failed"
    step "All tests ${skipped:+that ran }passed$skipped"
}
