# shellcheck shell=bash
# Installs what is missing, and puts it on the PATH. The other scripts source this.

. scripts/install.sh

cache=${XDG_CACHE_HOME:-$HOME/.cache}/parlour
wasm=wasm32-unknown-unknown
chosen_chromium=${CHROMIUM:-}

has_wasm_target() { has rustc && [ -d "$(rustc --print target-libdir --target $wasm)" ]; }

# Takes the arguments of `cargo test`.
in_browser() {
  need_rust
  need_wasm_bindgen
  need_chromedriver
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER=wasm-bindgen-test-runner WASM_BINDGEN_TEST_TIMEOUT=180 \
    cargo test --locked --target $wasm "$@"
}

need_rust() {
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  has_wasm_target || PATH=$cache/rust/bin:$PATH
  has_wasm_target && return
  say "installing the $wasm target"
  has rustup && rustup target add $wasm && return
  conda_install "$cache/rust" rust=1.96.0 rust-std-$wasm=1.96.0 ||
    fail "the $wasm target is missing, and rustup (https://rustup.rs) did not add it"
  hash -r
}

# Takes a command, its least version, its conda-forge package, then a way of last resort, which is
# given a folder. Ours comes first on the PATH, as the system's may be too old.
need_tool() {
  local tool=$1 least=$2 package=$3 last_resort=$4 folder=$cache/$1
  PATH=$folder/bin:$PATH
  is_recent "$tool" "$least" && return
  conda_install "$folder" "$package" || download "$tool" "$folder" ||
    "$last_resort" "$folder" "${@:5}" || true
  hash -r
  is_recent "$tool" "$least" || fail "$tool $least or later is needed: install it, and put it on the PATH"
}

need_trunk() {
  need_rust
  # Trunk only joins files and serves them, so it need not be optimised.
  need_tool trunk 0.21.14 trunk=0.21.14 cargo_install trunk --version 0.21.14 --debug
  # It goes where cargo would have put it, so that plain `trunk serve` works from now on.
  local bin=${CARGO_HOME:-$HOME/.cargo}/bin
  [ -e "$bin/trunk" ] || { mkdir -p "$bin" && ln -sf "$(command -v trunk)" "$bin"; }
  cargo fetch --locked --quiet
}

need_wasm_bindgen() {
  local version folder
  # The tool must match the crate exactly, so it is kept apart from any other version.
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  folder=$cache/wasm-bindgen-$version
  PATH=$folder/bin:$PATH
  [ "$(version_of wasm-bindgen)" = "$version" ] && return
  download wasm-bindgen "$folder" || cargo_install "$folder" wasm-bindgen-cli --version "$version" ||
    fail "wasm-bindgen $version could be neither downloaded nor built"
  hash -r
}

# What only the published build needs.
need_release_tools() {
  # wasm-opt 108 takes our wasm without complaint, and writes one that cannot start.
  need_tool wasm-opt 116 binaryen cargo_install wasm-opt --version 0.116.1
  # It reads the marks that Cargo.lock's wasm_split_helpers leaves. Nobody ships a build of it.
  local version=0.2.4
  PATH=$cache/wasm-split-$version/bin:$PATH
  [ -x "$cache/wasm-split-$version/bin/wasm-split-cli" ] ||
    cargo_install "$cache/wasm-split-$version" wasm_split_cli_support --version $version \
      --features build-binary --debug || fail "wasm-split could not be built"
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

# Debian's Chromium without its windows opens a page in less time, and the page tests open hundreds.
need_browser_for_pages() {
  if [ -z "$chosen_chromium" ] && grep -qs '^ID=debian' /etc/os-release; then
    has chromium-headless-shell || system_install "Chromium's headless shell" chromium-headless-shell ""
    CHROMIUM=chromium-headless-shell
  fi
  need_chromium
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
  need_tool geckodriver 0.34 geckodriver cargo_install geckodriver --version 0.36.0
}

# Takes a folder, which the system has no use for, then what `system_install` takes.
from_the_system() { system_install "${@:2}"; }

need_node() {
  need_tool node 20 nodejs=22 from_the_system Node.js "nodejs npm" node
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then
    say "installing Playwright and the linters in node_modules"
    npm ci --no-audit --no-fund
  fi
}

need_linters() {
  need_rust
  need_node
  need_tool shellcheck 0.9 shellcheck from_the_system ShellCheck shellcheck shellcheck
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    say "installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
}
