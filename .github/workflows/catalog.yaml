# Keeps the bundled catalog current. It needs the variable CATALOG_REPOSITORY (HOST/PATH), and the secrets
# CATALOG_DOCKER_CONFIG (a config.json that may push there), COSIGN_KEY and COSIGN_PASSWORD.
name: Catalog
on:
  schedule:
    - cron: "17 4 * * 1,4"
  workflow_dispatch:
concurrency: catalog
permissions:
  contents: write
jobs:
  update:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - run: npm ci --ignore-scripts && npm run build

      # A package that fails stays as it was, and holds back no other. The job fails at its end.
      - id: update
        run: node scripts/update-catalog.mjs
        continue-on-error: true
      - id: lint
        name: Lint the packages that have changed, and put back those that fail
        continue-on-error: true
        run: |
          status=0
          for name in $(git diff -I '^checked:' --numstat -- catalog | awk '$1 + $2 > 0 { print $3 }' | cut -d/ -f2 | sort -u); do
            node dist/addonctl.js catalog lint catalog "$name" --newest-patches -o github && continue
            git checkout -- "catalog/$name"
            status=1
          done
          exit $status
      - run: npm test -- catalog/bundled

      - name: Commit
        run: |
          git diff --quiet && exit
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --all --message 'Bring the bundled catalog up to date'
          git push
      - name: Publish
        run: node dist/addonctl.js catalog publish catalog "oci://$REPOSITORY:stable" --key <(echo "$COSIGN_KEY")
        env:
          REPOSITORY: ${{ vars.CATALOG_REPOSITORY }}
          DOCKER_AUTH_CONFIG: ${{ secrets.CATALOG_DOCKER_CONFIG }}
          COSIGN_KEY: ${{ secrets.COSIGN_KEY }}
          COSIGN_PASSWORD: ${{ secrets.COSIGN_PASSWORD }}
      - if: steps.update.outcome == 'failure' || steps.lint.outcome == 'failure'
        run: echo '::error::Some packages were not updated. The steps above name them.' && exit 1
