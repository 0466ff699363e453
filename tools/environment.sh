#!/bin/sh
# Make .venv with a Python for which every pin has a wheel, unless it has one already.
# The only argument, if any, is the Python to use.
set -eu

VERSIONS="3.14 3.13 3.12 3.11"
RANGE="${VERSIONS##* } to ${VERSIONS%% *}"

version() {
    "$1" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null
}

suits() {
    case " $VERSIONS " in
        *" $(version "$1") "*) return 0 ;;
        *) return 1 ;;
    esac
}

# Debian and Ubuntu keep this part of Python in a package of its own.
makes_environments() {
    "$1" -c 'import ensurepip' 2>/dev/null
}

refuse() {
    echo "$1" >&2
    exit 1
}

create() {
    "$1" -m venv --clear .venv
    exit 0
}

chosen=${1:-}
if [ -n "$chosen" ] && ! suits "$chosen"; then
    refuse "PYTHON=$chosen is not Python $RANGE. Name one that is, or leave PYTHON out."
fi

if suits .venv/bin/python && [ -x .venv/bin/pip ]; then
    if [ -z "$chosen" ] || [ "$(version "$chosen")" = "$(version .venv/bin/python)" ]; then
        exit 0
    fi
fi

if [ -n "$chosen" ]; then
    set -- "$chosen"
else
    set -- python3
    for number in $VERSIONS; do
        set -- "$@" "python$number"
    done
fi

advice="The book needs Python $RANGE. Install one, from python.org for example, and try again."
for python in "$@"; do
    if suits "$python"; then
        if makes_environments "$python"; then
            create "$python"
        fi
        advice="Install the package python$(version "$python")-venv, and try again."
    fi
done
refuse "$advice"
