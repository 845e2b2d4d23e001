# Publishes the controller's image for each version's tag. It needs the variable IMAGE_REPOSITORY (HOST/PATH), and the
# secret IMAGE_DOCKER_CONFIG (a config.json that may push there).
name: Image
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      REPOSITORY: ${{ vars.IMAGE_REPOSITORY }}
    steps:
      - uses: actions/checkout@v4
      - name: Name the image after the version
        run: |
          version=$(jq -r .version package.json)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::Run this on the tag v$version." && exit 1
          fi
          echo "IMAGE=$REPOSITORY:$version" >> "$GITHUB_ENV"
      - name: Log in
        run: mkdir -p ~/.docker && printenv CONFIG > ~/.docker/config.json
        env:
          CONFIG: ${{ secrets.IMAGE_DOCKER_CONFIG }}
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - name: Try it, as restricted as its pod is
        run: |
          docker buildx build --file deploy/Dockerfile --tag "$IMAGE" --load .
          docker run --rm --read-only --tmpfs /tmp --cap-drop ALL "$IMAGE" render cert-manager --kube-version 1.34 > /dev/null
      - name: Publish
        run: docker buildx build --file deploy/Dockerfile --tag "$IMAGE" --platform linux/amd64,linux/arm64 --push .
