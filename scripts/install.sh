# shellcheck shell=bash
# The ways to get a tool. scripts/tools.sh says which tools are needed.

say() { echo "parlour: $*" >&2; }
fail() { say "$*" && exit 1; }
has() { command -v "$1" >/dev/null; }

version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1; }

# Takes a command, then the least version of it that works.
is_recent() {
  local found
  found=$(version_of "$1") && [ "$(printf '%s\n' "$2" "$found" | sort -V | head -n 1)" = "$2" ]
}

sha256_of() {
  if has sha256sum; then sha256sum "$1"; else shasum -a 256 "$1"; fi | cut -d ' ' -f 1
}

# Takes a tool of scripts/tools.tsv and a folder, and leaves its makers' build in the folder's bin.
download() {
  local tool=$1 folder=$2 checksum address program
  read -r checksum address < <(
    awk -F '\t' -v tool="$tool" -v machine="$(uname -sm)" \
      '$1 == tool && $2 == machine { print $3, $4 }' scripts/tools.tsv
  ) || return
  say "downloading $address"
  rm -rf "$folder" && mkdir -p "$folder/unpacked" || return
  curl --fail --silent --show-error --location --connect-timeout 10 \
    --output "$folder/archive" "$address" || return
  if [ "$(sha256_of "$folder/archive")" != "$checksum" ]; then
    say "the download of $tool does not have its checksum, and is not used"
    return 1
  fi
  tar -xf "$folder/archive" -C "$folder/unpacked" && rm "$folder/archive" || return
  # Each maker puts the program at another depth, and some need the files round it.
  program=$(find "$folder/unpacked" -type f -name "$tool" | head -n 1)
  ln -s "$(dirname "$program")" "$folder/bin"
  # It may be built for a newer system than this one.
  "$folder/bin/$tool" --version >/dev/null
}

# Takes a folder, then conda-forge's packages.
conda_install() {
  has micromamba || return
  say "installing ${*:2} from conda-forge"
  rm -rf "$1"
  micromamba create --yes --quiet --prefix "$1" --channel conda-forge "${@:2}" >/dev/null
}

# Takes a folder, a crate, then more for `cargo install`.
cargo_install() {
  say "building $2, which takes some minutes"
  rm -rf "$1"
  cargo install --locked --root "$@" && return
  # A lock file can name a crate that a mirror lacks, or C that a newer compiler refuses.
  say "$2 does not build with its own lock file, so the newest dependencies are tried"
  cargo install --root "$@"
}

# Takes a name, then its Debian packages, then its Homebrew packages.
system_install() {
  local as_root=env
  say "installing $1"
  [ "$(id -u)" = 0 ] || as_root=sudo
  # shellcheck disable=SC2086 # The lists are split on purpose.
  if has apt-get; then
    $as_root apt-get update -qq && $as_root apt-get install -qq --yes $2 >/dev/null
  else
    has brew && brew install $3
  fi || fail "$1 is missing, and neither apt-get nor brew could install it"
}
