# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that jeux needs, and how to get them. Sourced, not run.

build_packages=(g++ make cmake pkg-config gettext libncurses-dev libcli11-dev libfmt-dev
  nlohmann-json3-dev libicu-dev libutf8proc-dev libtomlplusplus-dev)
test_packages=(doctest-dev tmux ncurses-term openssh-server openssh-client parallel grhino python3
  libxml2-utils zsh fish procps)

install_missing() {
  local package missing=() as_root=()
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install this system's equivalents of: $*"
    return
  fi
  for package; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing the missing packages: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --quiet --no-install-recommends "${missing[@]}" </dev/null
} >&2
