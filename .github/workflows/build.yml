name: Build
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 25, cache: maven }
      - run: .ci/run

  installer:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, type: deb }
          - { os: windows-latest, type: msi }
          - { os: macos-latest, type: dmg }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 25, cache: maven }
      - if: matrix.type == 'deb'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends libpangoft2-1.0-0 fonts-dejavu-core xvfb xdotool openbox imagemagick
      - run: jpackage/build
      - if: matrix.type == 'deb'
        run: sudo jpackage/linux/check-deb
      - uses: actions/upload-artifact@v4
        with:
          name: whisker-${{ matrix.type }}
          path: |
            target/package/*.${{ matrix.type }}
            target/package/screens
          if-no-files-found: error
