# shellcheck shell=bash
# The linters, over every file that git knows or would add.

# over PATTERN... -- COMMAND...: runs the command on the matching files.
over() {
    local patterns=()
    while [[ $1 != -- ]]; do
        patterns+=("$1")
        shift
    done
    shift
    step "$(basename "$1")"
    git ls-files -z --cached --others --exclude-standard -- "${patterns[@]}" | xargs -0 "$@"
}

lint_format() {
    need_program clang-format
    over '*.cpp' '*.hpp' '*.h' -- clang-format --dry-run --Werror
}

lint_tidy() {
    # From version 22 on it passes over the system's headers, and is several times as fast.
    in_conda lint clang-22 || get_conda lint clang-tools=22 clang-22 || need_program clang-tidy
    need_window_libraries
    configure lint
    over '*.cpp' -- scripts/tidy.py build/lint "$HITLAB_CACHE/tidy"
}

lint_js() {
    need_npm_packages
    over '*.js' '*.mjs' -- tests/node_modules/.bin/eslint --config tests/eslint.config.js --max-warnings 0
    step tsc
    tests/node_modules/.bin/tsc --project web/jsconfig.json
}

lint_shell() {
    need_program shellcheck
    over '*.sh' run '*/run' -- shellcheck --external-sources
}

lint_python() {
    need_program mypy
    over '*.py' ':!tests' -- mypy --strict --ignore-missing-imports --scripts-are-modules --cache-dir "$HITLAB_CACHE/mypy"
}
