# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. All that it says goes to
# standard error, so that the program's own output can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${KNIGHTGRAPH_BUILD:-$root/build}
venv=${KNIGHTGRAPH_VENV:-$build/venv}
export KNIGHTGRAPH_BUILD=$build

say() { printf '%s\n' "$*" >&2; }

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# A line of a package list may offer alternatives, as in a|b.
is_installed() {
  local -a names
  IFS='|' read -ra names <<<"$1"
  [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "${names[@]}" 2>/dev/null) == *ii* ]]
}

first_available() {
  local name
  for name in ${1//|/ }; do
    if [[ $(LC_ALL=C apt-cache policy "$name") == *Candidate:\ [0-9]* ]]; then break; fi
  done
  echo "$name"
}

# install_packages LIST...: installs what is missing of scripts/packages/LIST.txt.
install_packages() {
  local list line
  local -a missing=() chosen=()
  for list in "$@"; do
    while read -r line; do
      is_installed "$line" || missing+=("$line")
    done <"$root/scripts/packages/$list.txt"
  done
  [ "${#missing[@]}" -gt 0 ] || return 0
  if ! command -v apt-get >/dev/null; then
    [ -f "$build/build.ninja" ] ||
      say "This system has no apt. Install its equivalents of these Debian packages: ${missing[*]}"
    return 0
  fi
  say "Installing with apt: ${missing[*]}"
  as_root apt-get update -qq >&2 </dev/null || say "Some package lists could not be updated."
  for line in "${missing[@]}"; do chosen+=("$(first_available "$line")"); done
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${chosen[@]}" >&2 </dev/null
}

# install_requirements LIST...: installs scripts/requirements/LIST.txt in the virtual environment.
install_requirements() {
  local list file
  [ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
  for list in "$@"; do
    file=$root/scripts/requirements/$list.txt
    cmp -s "$file" "$venv/$list.installed" && continue
    say "Installing with pip, in $venv: $(xargs <"$file")"
    "$venv/bin/pip" install --quiet --disable-pip-version-check -r "$file" >&2
    cp "$file" "$venv/$list.installed"
  done
}

# install_veripb LEVEL: builds the checker of certificates in $build/veripb, unless one of at least
# that optimisation level is there. It needs Rust 1.84, which Debian 12 has as cargo-web.
install_veripb() {
  local version=3.0.2 folder=$build/veripb path=$PATH minor
  [ "$(cat "$folder/level-$version" 2>/dev/null || echo -1)" -lt "$1" ] || return 0
  minor=$(cargo --version 2>/dev/null | cut -d. -f2) || true
  if [ "${minor:-0}" -lt 84 ]; then
    install_packages rust
    path=/usr/bin:$PATH
  fi
  say "Installing with cargo, in $folder: veripb $version"
  PATH=$path CARGO_PROFILE_RELEASE_OPT_LEVEL=$1 CARGO_PROFILE_RELEASE_LTO=off \
    cargo install --quiet --force --locked --root "$folder" --version "$version" veripb >&2
  echo "$1" >"$folder/level-$version"
}

# With one compiler name and relative paths, the builds that pip and the tests make of the same
# sources all come from the cache.
use_ccache() {
  command -v ccache >/dev/null || return 0
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CXX=${CXX:-c++} CCACHE_BASEDIR=${CCACHE_BASEDIR:-$root}
  export PYTHONCOERCECLOCALE=0 # Python would set LC_CTYPE, which ccache counts as a difference.
}

# configure [OPTION...]: runs CMake if it has not run yet, or if options are given.
configure() {
  use_ccache
  if [ $# -gt 0 ] || [ ! -f "$build/build.ninja" ]; then
    cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING "$@" >&2
  fi
}

# build_targets TARGET...: silent when there is nothing to do.
build_targets() {
  use_ccache
  local jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
  NINJA_STATUS='[%f/%t] ' ninja -C "$build" -j "$jobs" "$@" </dev/null |
    { grep --line-buffered -vE '^ninja: (Entering|no work)|Re-checking globbed' || true; } >&2
}

# Builds the Python package, and installs it in the virtual environment.
install_package() {
  use_ccache
  install_requirements package
  say "Installing the Python package in $venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --no-build-isolation --no-deps \
    --config-settings=build-dir="$build-wheel" "$root" >&2
}
