# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function puts a tool on PATH, and installs it first if it is missing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${CHALKBOX_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/chalkbox}"
WASM=wasm32-unknown-unknown
PATH="$TOOLS/cargo/bin:$PATH:$TOOLS/trunk/bin:$TOOLS/binaryen/bin:$TOOLS/linters/bin:$TOOLS/node/bin:$TOOLS/firefox/bin"

say() { printf '\n==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

give_up() {
  printf '\n%s\n' "$*" >&2
  exit 1
}

# Runs a command for at most some seconds. macOS has no `timeout`.
within() {
  local seconds=$1
  shift
  "$@" &
  local job=$!
  while kill -0 "$job" 2>/dev/null && ((seconds-- > 0)); do sleep 1; done
  kill "$job" 2>/dev/null || true
  wait "$job"
}

from_conda_forge() {
  local name=$1
  shift
  have micromamba || return 1
  say "Installing $* from conda-forge into $TOOLS/$name"
  micromamba create --quiet --yes --prefix "$TOOLS/$name" --override-channels --channel conda-forge "$@"
}

from_apt() {
  local as_root=()
  have apt-get || return 1
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq --yes "$@" >/dev/null
}

from_cargo() {
  say "Compiling $1, which takes some minutes, once"
  # A registry mirror may lack one of the pinned dependencies.
  cargo install --root "$TOOLS/cargo" --locked "$@" || cargo install --root "$TOOLS/cargo" "$@"
}

has_wasm_target() { have rustc && [ -d "$(rustc --print target-libdir --target $WASM)" ]; }

need_rust() {
  has_wasm_target && return
  if [ ! -x "$TOOLS/rust/bin/rustc" ] && have rustup; then
    say "Adding Rust's WebAssembly target"
    # Where only package registries can be reached, rustup waits for ever.
    within 60 rustup target add $WASM && return
  fi
  PATH="$TOOLS/rust/bin:$PATH"
  has_wasm_target && return
  from_conda_forge rust rust=1.96.0 rust-std-$WASM=1.96.0 trunk=0.21.14 binaryen=121 ||
    give_up "Install Rust 1.95 or later with rustup, then run: rustup target add $WASM"
  hash -r
}

need_trunk() {
  need_rust
  # Compiling Trunk takes far longer than everything else together, so a ready-made one comes first.
  have trunk || from_conda_forge trunk trunk=0.21.14 || from_cargo trunk --version 0.21.14 ||
    give_up "Install Trunk: cargo install trunk"

  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if ! have wasm-bindgen-test-runner || [ "$(wasm-bindgen --version)" != "wasm-bindgen $version" ]; then
    from_cargo wasm-bindgen-cli --version "$version" ||
      give_up "Install wasm-bindgen: cargo install wasm-bindgen-cli --version $version"
    hash -r
  fi
}

need_wasm_opt() {
  have wasm-opt || from_conda_forge binaryen binaryen=121 || say "wasm-opt is missing, so Trunk will download it"
}

need_node() {
  have npm || from_conda_forge node nodejs=22 || give_up "Install Node.js 20 or later."
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the JavaScript test tools"
    npm ci --no-audit --no-fund
  fi
}

find_chromium() { command -v "${CHROMIUM:-chromium}" || command -v chromium-browser || command -v google-chrome; }

need_chromium() {
  if ! find_chromium >/dev/null || ! have chromedriver; then
    from_apt chromium chromium-driver ||
      give_up "Install Chromium or Chrome, and chromedriver. If the browser is not on PATH, set CHROMIUM to it."
  fi
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

need_firefox() {
  { have firefox && have geckodriver; } || from_conda_forge firefox firefox geckodriver ||
    give_up "Install Firefox and geckodriver."
}

need_linters() {
  { have shellcheck && have actionlint; } || from_conda_forge linters shellcheck actionlint ||
    give_up "Install shellcheck and actionlint."
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || within 120 rustup component add clippy rustfmt ||
    give_up "Install clippy and rustfmt: rustup component add clippy rustfmt"
}

# Puts the files of a commit in a folder under target/, and prints that folder.
unpack_commit() {
  local commit
  commit=$(git rev-parse --short --verify "$1^{commit}") || give_up "This clone lacks $1. Try: git fetch --unshallow"
  mkdir -p "target/commits/$commit"
  git archive "$commit" | tar -x -C "target/commits/$commit"
  echo "target/commits/$commit"
}
