# shellcheck shell=bash
# Sourced by the other scripts. `need` puts tools on PATH, and installs those that are missing or too old.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${CHALKBOX_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/chalkbox}"
WASM=wasm32-unknown-unknown
LEAST_RUST=1.95
LEAST_BINARYEN=121
TRUNK_VERSION=0.21.14
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
# A tool that was installed because the system's is too old comes before that one.
PATH="$TOOLS/cargo/bin:$TOOLS/binaryen/bin:$TOOLS/trunk/bin:$TOOLS/rust/bin:$TOOLS/node/bin:$TOOLS/java/bin:$PATH"
PATH="$PATH:$TOOLS/linters/bin:$TOOLS/firefox/bin:$TOOLS/python/bin"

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

# Whether the first number in what a command prints is at least some version.
is_at_least() {
  local least=$1 found
  shift
  found=$("$@" 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1) || return 1
  [ "$(printf '%s\n' "$least" "$found" | sort -V | head -n 1)" = "$least" ]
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
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

from_cargo() {
  local install=(cargo install --quiet --root "$TOOLS/cargo")
  say "Compiling $1, which takes some minutes, once"
  # A registry mirror may lack one of the pinned dependencies. Only a second failure is worth reading.
  "${install[@]}" --locked "$1" 2>/dev/null || "${install[@]}" "$1"
}

from_rustup() {
  have rustup || return 1
  say "Running rustup $*"
  # Where only package registries can be reached, rustup waits for ever.
  within 120 rustup "$@"
}

find_chromium() { command -v "${CHROMIUM:-chromium}" || command -v chromium-browser || command -v google-chrome; }
# The headless shell opens a page in half the time, as it has no window. A browser that CHROMIUM names comes first.
find_headless() { command -v "${CHROMIUM:-chromium-headless-shell}" || find_chromium; }

is_present() {
  case $1 in
    rust) is_at_least $LEAST_RUST rustc --version && [ -d "$(rustc --print target-libdir --target $WASM)" ] ;;
    clippy) { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ;;
    trunk) is_at_least $TRUNK_VERSION trunk --version ;;
    bindgen) have wasm-bindgen-test-runner && [ "$(wasm-bindgen --version)" = "wasm-bindgen $BINDGEN_VERSION" ] ;;
    binaryen) is_at_least $LEAST_BINARYEN wasm-opt --version ;;
    # With no wasm-opt at all, Trunk downloads one. It would use an old one, and fail.
    no_old_binaryen) is_present binaryen || { ! have wasm-opt && ! have micromamba; } ;;
    node) is_at_least 20 node --version && have npm ;;
    packages) [ node_modules/.package-lock.json -nt package-lock.json ] ;;
    linters) have shellcheck && have actionlint ;;
    java) is_at_least 17 javac -version && have java ;;
    python) have python3 && have ruff && have mypy ;;
    cpp) have gcc && have g++ ;;
    unzip) have unzip ;;
    chromium) find_chromium >/dev/null && have chromedriver ;;
    headless) find_headless >/dev/null && { [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || ! can_install headless; } ;;
    firefox) have firefox && have geckodriver ;;
    webkit) have WebKitWebDriver && have xvfb-run && have xauth ;;
  esac
}

can_install() {
  case $1 in
    rust) have micromamba || { have rustup && is_at_least $LEAST_RUST rustc --version; } ;;
    clippy) have rustup || ! is_present rust ;;
    trunk | bindgen | packages) ;;
    chromium | headless | webkit | unzip | cpp) have apt-get && { [ "$(id -u)" = 0 ] || have sudo; } ;;
    *) have micromamba ;;
  esac
}

install_tool() {
  case $1 in
    rust)
      { is_at_least $LEAST_RUST rustc --version && from_rustup target add $WASM; } ||
        from_conda_forge rust rust=1.96.0 rust-std-$WASM=1.96.0
      ;;
    clippy) from_rustup component add clippy rustfmt ;;
    trunk) from_conda_forge trunk trunk=$TRUNK_VERSION || from_cargo trunk@$TRUNK_VERSION ;;
    bindgen) from_cargo "wasm-bindgen-cli@$BINDGEN_VERSION" ;;
    binaryen | no_old_binaryen) from_conda_forge binaryen binaryen=$LEAST_BINARYEN ;;
    node) from_conda_forge node nodejs=22 ;;
    packages) say "Installing the JavaScript test tools" && npm ci --no-audit --no-fund ;;
    linters) from_conda_forge linters shellcheck actionlint ;;
    java) from_conda_forge java openjdk=17 ;;
    python) from_conda_forge python python ruff mypy ;;
    cpp) from_apt gcc g++ ;;
    unzip) from_apt unzip ;;
    chromium) from_apt chromium chromium-driver ;;
    headless) from_apt chromium-headless-shell ;;
    firefox) from_conda_forge firefox firefox geckodriver ;;
    webkit) from_apt webkit2gtk-driver xvfb xauth ;;
  esac
}

advice() {
  case $1 in
    rust) echo "Rust $LEAST_RUST or later, from rustup, and then: rustup target add $WASM" ;;
    clippy) echo "clippy and rustfmt: rustup component add clippy rustfmt" ;;
    trunk) echo "Trunk: cargo install --locked trunk@$TRUNK_VERSION" ;;
    bindgen) echo "wasm-bindgen: cargo install wasm-bindgen-cli@$BINDGEN_VERSION" ;;
    binaryen) echo "wasm-opt, from binaryen $LEAST_BINARYEN or later" ;;
    no_old_binaryen) echo "wasm-opt from binaryen $LEAST_BINARYEN or later, or none on PATH, so that Trunk downloads one" ;;
    node) echo "Node.js 20 or later, with npm" ;;
    packages) echo "The JavaScript test tools: npm ci" ;;
    linters) echo "shellcheck and actionlint" ;;
    java) echo "A JDK, 17 or later" ;;
    python) echo "Python 3, with ruff and mypy" ;;
    cpp) echo "gcc and g++" ;;
    unzip) echo "unzip" ;;
    chromium) echo "Chromium or Chrome, and chromedriver. If the browser is not on PATH, set CHROMIUM to it." ;;
    headless) echo "Debian's chromium-headless-shell, or any Chromium or Chrome with CHROMIUM set to it" ;;
    firefox) echo "Firefox and geckodriver" ;;
    webkit) echo "WebKitWebDriver and Xvfb: Debian's webkit2gtk-driver, xvfb and xauth" ;;
  esac
}

stop_if_lacking() {
  [ $# -gt 0 ] || return 0
  say "These are missing or too old, and could not be installed"
  for tool; do printf '  - %s\n' "$(advice "$tool")" >&2; done
  have micromamba || give_up "With micromamba on PATH, the scripts can install most tools by themselves."
  exit 1
}

# Installs nothing until it has checked that there is a way to every tool. Name those that are compiled last.
need() {
  local tool lacking=()
  for tool; do is_present "$tool" || can_install "$tool" || lacking+=("$tool"); done
  stop_if_lacking ${lacking[@]+"${lacking[@]}"}
  for tool; do
    case $tool in trunk | bindgen) stop_if_lacking ${lacking[@]+"${lacking[@]}"} ;; esac
    is_present "$tool" || { install_tool "$tool" && hash -r && is_present "$tool"; } || lacking+=("$tool")
  done
  stop_if_lacking ${lacking[@]+"${lacking[@]}"}
  HEADLESS=$(find_headless) || true
  export HEADLESS
}

# Trunk's minifier warns that it cannot read the script that wasm-bindgen writes, which is then shipped as it is.
trunk_build() { trunk build --log error,trunk=info,trunk::processing::minify=error "$@"; }

# Puts the files of a commit in a folder under target/, and prints that folder.
unpack_commit() {
  local commit
  commit=$(git rev-parse --short --verify "$1^{commit}") || give_up "This clone lacks $1. Try: git fetch --unshallow"
  mkdir -p "target/commits/$commit"
  git archive "$commit" | tar -x -C "target/commits/$commit"
  echo "target/commits/$commit"
}
