# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that jeux needs, and how to get them. Sourced, not run.

# The libraries that no build can do without, and that differ between architectures.
library_packages=(libncurses-dev libfmt-dev libicu-dev libutf8proc-dev libtomlplusplus-dev
  libsqlite3-dev)
# For pixels, PNG and PDF. jeux builds without them.
picture_packages=(libcairo2-dev libchafa-dev zlib1g-dev fonts-dejavu-core)
build_packages=(g++ make ninja-build cmake pkg-config gettext libcli11-dev nlohmann-json3-dev
  "${library_packages[@]}" "${picture_packages[@]}")
test_packages=(doctest-dev tmux ncurses-term openssh-server openssh-client parallel grhino python3
  libxml2-utils poppler-utils zsh fish procps)

# For a new build folder. Make would start CMake again for each step of each module.
export CMAKE_GENERATOR=${CMAKE_GENERATOR-Ninja}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "That needs root, and there is no sudo. As root, run: $*" >&2
    return 1
  fi
}

# A library may be installed for another architecture alone.
is_installed() {
  local name=${1%:*} architecture=${1#*:}
  [[ $1 == *:* ]] || architecture=$(dpkg --print-architecture)
  grep -qxE "installed ($architecture|all)" \
    <(dpkg-query --show --showformat='${db:Status-Status} ${Architecture}\n' "$name:*" 2>/dev/null)
}

install_missing() {
  local package missing=()
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install this system's equivalents of: $*"
    return
  fi
  for package; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing the missing packages: ${missing[*]}"
  # If this fails, the next command still says what is missing.
  as_root apt-get update -qq </dev/null || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --quiet --no-install-recommends "${missing[@]}" </dev/null
} >&2
