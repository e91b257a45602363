name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  # Runs none of the project's dependencies: it only ships the package that the tests made.
  release:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: package
          path: dist
      - name: Check the tag against the package and the chart
        run: |
          version=${GITHUB_REF_NAME#v}
          test -f "dist/taildeck-$version.tgz"
          test "$(yq '.version + " " + .appVersion' deploy/chart/Chart.yaml)" = "$version $version"
          echo "VERSION=$version" >>"$GITHUB_ENV"
          echo "IMAGE=ghcr.io/${GITHUB_REPOSITORY,,}" >>"$GITHUB_ENV"
      - uses: docker/setup-buildx-action@v3
      - name: Push the image
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx build --file deploy/Dockerfile --platform linux/amd64,linux/arm64 \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" \
            --label "org.opencontainers.image.version=$VERSION" \
            --tag "$IMAGE:$VERSION" --push .
      - name: Push the chart, with that image as its default
        run: |
          yq --inplace '.operatorConfig.image.repository = strenv(IMAGE)' deploy/chart/values.yaml
          helm package deploy/chart --destination "$RUNNER_TEMP"
          helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          helm push "$RUNNER_TEMP/taildeck-$VERSION.tgz" "oci://$IMAGE/charts"
          mv "$RUNNER_TEMP/taildeck-$VERSION.tgz" "dist/taildeck-chart-$VERSION.tgz"
      - name: Attach the package and the chart to a release
        working-directory: dist
        run: |
          sha256sum -- *.tgz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- *.tgz SHA256SUMS
