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
  has_wasm_target || PATH=$cache/rust/bin:$PATH
  has_wasm_target && return
  say "installing the $wasm target"
  has rustup && rustup target add $wasm && return
  conda_install rust rust=1.96.0 rust-std-$wasm=1.96.0 ||
    fail "the $wasm target is missing, and rustup (https://rustup.rs) did not add it"
  hash -r
}

# Takes a command, its conda-forge package (seconds), then what `cargo install` needs (minutes).
need_tool() {
  has "$1" && return
  if conda_install "$1" "$2"; then expose "$cache/$1/bin/$1"; else cargo_install "${@:3}"; fi
}

need_build_tools() {
  local version
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  need_rust
  need_tool trunk trunk=0.21.14 trunk --version 0.21.14 --locked
  need_tool wasm-opt binaryen wasm-opt

  # The tool must match the crate exactly, so it is kept apart from any other version.
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  PATH=$cache/wasm-bindgen-$version/bin:$PATH
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    cargo_install wasm-bindgen-cli --version "$version" --root "$cache/wasm-bindgen-$version"
    expose "$cache/wasm-bindgen-$version/bin/wasm-bindgen"
  fi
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

find_chromium() {
  command -v "${CHROMIUM:-}" || command -v google-chrome || command -v chromium ||
    command -v "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

need_test_tools() {
  has npm || system_install Node.js "nodejs npm" node
  has shellcheck || system_install ShellCheck shellcheck shellcheck
  find_chromium >/dev/null || system_install Chromium chromium google-chrome
  has "${CHROMEDRIVER:-chromedriver}" || system_install ChromeDriver chromium-driver chromedriver
  CHROMIUM=$(find_chromium) || fail "Chromium was not found: set CHROMIUM to its path"
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}") ||
    fail "ChromeDriver was not found: set CHROMEDRIVER to its path"
  export CHROMIUM CHROMEDRIVER

  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    say "installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then
    say "installing Playwright and the linters in node_modules"
    npm ci --no-audit --no-fund
  fi
}
