# shellcheck shell=bash
# Installs what is missing, and puts it on the PATH. The other scripts source this.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/parlour
wasm=wasm32-unknown-unknown

say() { echo "parlour: $*" >&2; }
fail() { say "$*" && exit 1; }
has() { command -v "$1" >/dev/null; }
has_wasm_target() { has rustc && [ -d "$(rustc --print target-libdir --target $wasm)" ]; }

# Takes the arguments of `cargo test`.
in_browser() {
  need_rust
  need_wasm_bindgen
  need_chromedriver
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER=wasm-bindgen-test-runner WASM_BINDGEN_TEST_TIMEOUT=180 \
    cargo test --locked --target $wasm "$@"
}

# Takes a folder in the cache, then conda-forge's packages.
conda_install() {
  has micromamba || return
  say "installing ${*:2} from conda-forge in $cache/$1"
  micromamba create --yes --quiet --prefix "$cache/$1" --channel conda-forge "${@:2}" >/dev/null
}

cargo_install() {
  say "building $1, which takes some minutes"
  cargo install "$@" || fail "cargo could not install $1"
}

# Links a tool where cargo would have put it, so that plain `trunk serve` finds it too.
expose() {
  local bin=${CARGO_HOME:-$HOME/.cargo}/bin
  mkdir -p "$bin"
  [ -e "$bin/$(basename "$1")" ] || ln -sf "$1" "$bin"
}

need_rust() {
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  has_wasm_target || PATH=$cache/rust/bin:$PATH
  has_wasm_target && return
  say "installing the $wasm target"
  has rustup && rustup target add $wasm && return
  conda_install rust rust=1.96.0 rust-std-$wasm=1.96.0 ||
    fail "the $wasm target is missing, and rustup (https://rustup.rs) did not add it"
  hash -r
}

# Takes a command, then the least version of it that works.
is_recent() {
  local found
  found=$("$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1) &&
    [ "$(printf '%s\n' "$2" "$found" | sort -V | head -n 1)" = "$2" ]
}

# Takes a command, its least version, its conda-forge package (seconds), then what `cargo install`
# needs (minutes). Ours comes first on the PATH, as the system's may be too old.
need_tool() {
  PATH=$cache/$1/bin:$PATH
  is_recent "$1" "$2" && return
  conda_install "$1" "$3" || cargo_install "${@:4}" --root "$cache/$1"
  hash -r
  is_recent "$1" "$2" || fail "$1 $2 or later is needed: install it, and put it on the PATH"
  expose "$cache/$1/bin/$1"
}

# Takes a version, and a folder for the programs that wasm-bindgen's makers built.
download_wasm_bindgen() {
  local machine
  case $(uname -sm) in
  "Linux x86_64") machine=x86_64-unknown-linux-musl ;;
  "Linux aarch64") machine=aarch64-unknown-linux-gnu ;;
  "Darwin arm64") machine=aarch64-apple-darwin ;;
  "Darwin x86_64") machine=x86_64-apple-darwin ;;
  *) return 1 ;;
  esac
  mkdir -p "$2"
  curl --fail --silent --location --connect-timeout 10 \
    "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$1/wasm-bindgen-$1-$machine.tar.gz" |
    tar -xzf - -C "$2" --strip-components 1 2>/dev/null
}

need_wasm_bindgen() {
  local version folder
  # The tool must match the crate exactly, so it is kept apart from any other version.
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  folder=$cache/wasm-bindgen-$version
  PATH=$folder/bin:$PATH
  [[ $(wasm-bindgen --version 2>/dev/null) = "wasm-bindgen $version"* ]] && return
  download_wasm_bindgen "$version" "$folder/bin" ||
    cargo_install wasm-bindgen-cli --version "$version" --root "$folder" --force
  hash -r
  expose "$folder/bin/wasm-bindgen"
}

need_page_tools() {
  need_rust
  # wasm-opt 108 takes our wasm without complaint, and writes one that cannot start.
  need_tool wasm-opt 116 binaryen wasm-opt
  need_wasm_bindgen
  # It reads the marks that Cargo.lock's wasm_split_helpers leaves. Nobody ships a build of it.
  local version=0.2.4
  PATH=$cache/wasm-split-$version/bin:$PATH
  [ -x "$cache/wasm-split-$version/bin/wasm-split-cli" ] ||
    cargo_install wasm_split_cli_support --version $version --locked --features build-binary \
      --debug --root "$cache/wasm-split-$version"
}

need_build_tools() {
  need_page_tools
  # Trunk's own lock file holds a C library that GCC 16 refuses, so it is not used.
  need_tool trunk 0.21.14 trunk=0.21.14 trunk --version 0.21.14
  cargo fetch --locked --quiet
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

# Ubuntu's Chromium is a snap, which cannot read the tests' temporary folders.
find_chromium() {
  local name found
  for name in "${CHROMIUM:-}" google-chrome chromium \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    found=$(command -v "$name") && [[ $found != /snap/* ]] && echo "$found" && return
  done
  return 1
}

need_chromium() {
  if ! find_chromium >/dev/null; then
    ! grep -qs '^ID=ubuntu' /etc/os-release ||
      fail "Ubuntu's Chromium is a snap: install Google Chrome's .deb, or set CHROMIUM to another"
    system_install Chromium chromium google-chrome
  fi
  CHROMIUM=$(find_chromium) || fail "Chromium was not found: set CHROMIUM to its path"
  export CHROMIUM
}

need_chromedriver() {
  need_chromium
  if ! has "${CHROMEDRIVER:-chromedriver}" && grep -qs '^ID=debian' /etc/os-release; then
    system_install ChromeDriver chromium-driver ""
  fi
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}") ||
    fail "ChromeDriver is missing: run 'npx @puppeteer/browsers install chromedriver@stable', and set CHROMEDRIVER to the path that it prints"
  export CHROMEDRIVER
}

need_other_browsers() {
  [ "$(uname -s)" = Linux ] || fail "WebKit's driver is needed, and that is for Linux"
  has firefox || has firefox-esr || system_install Firefox firefox-esr ""
  { has WebKitWebDriver && has xvfb-run; } || system_install WebKit "webkit2gtk-driver xvfb xauth" ""
  need_tool geckodriver 0.34 geckodriver geckodriver
}

need_node() {
  PATH=$cache/node/bin:$PATH
  is_recent node 20 || conda_install node nodejs=22 || has node ||
    system_install Node.js "nodejs npm" node
  hash -r
  is_recent node 20 || fail "Playwright needs Node.js 20 or later: install it from https://nodejs.org"
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then
    say "installing Playwright and the linters in node_modules"
    npm ci --no-audit --no-fund
  fi
}

need_linters() {
  need_rust
  need_node
  has shellcheck || system_install ShellCheck shellcheck shellcheck
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    say "installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
}
