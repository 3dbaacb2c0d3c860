# Lints and tests every push, the notebooks included.
# Checked with actionlint, but it has not run on GitHub.
name: CI

on: [push, pull_request]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    # This image has Python, Node.js, nginx and Chromium, which .ci/run would otherwise install.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/run
