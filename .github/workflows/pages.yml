name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# A branch's runs take turns from start to end, so an older push cannot deploy over a newer one.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v6
        with:
          # The update test builds an earlier release.
          fetch-depth: 0
      # With micromamba on PATH, ./run takes its pinned tools from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            .tools
            target
          key: build-${{ hashFiles('scripts/tools.sh') }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: build-${{ hashFiles('scripts/tools.sh') }}-
      - run: ./run test
        env:
          # A repository named owner.github.io is served from the top of that site.
          SITE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name != format('{0}.github.io', github.repository_owner) && github.event.repository.name || '' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
