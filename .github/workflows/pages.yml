name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read
  pages: read

# Runs for a branch take turns from start to end, so that an older build cannot be deployed after a newer one.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # The runner's chromedriver matches its Chrome.
      CHROMIUM: google-chrome
      # Warnings fail the tests, and each new Rust brings new ones.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/chalkbox
            ~/.cargo/registry
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/toolchain.sh') }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --target wasm32-unknown-unknown --component clippy,rustfmt
      - run: scripts/test
      - uses: actions/configure-pages@v6
        id: pages
        if: github.event_name != 'pull_request'
      - run: scripts/build
        env:
          CHALKBOX_CODE: ${{ vars.CHALKBOX_CODE }}
          CHALKBOX_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deployment
