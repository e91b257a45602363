# Installs the tarball of `make package`, so that the image holds the very files that were tested.
# From the repository's root:  make package && docker build -f deploy/Dockerfile -t taildeck .
ARG NODE_IMAGE=docker.io/library/node:24.16-bookworm-slim

# The package has no native code, so one install serves every platform.
FROM --platform=$BUILDPLATFORM ${NODE_IMAGE} AS install
COPY dist/taildeck-*.tgz /tmp/taildeck.tgz
RUN npm install --global --prefix /opt/taildeck --offline --ignore-scripts /tmp/taildeck.tgz \
  && mkdir /data

FROM ${NODE_IMAGE}
LABEL org.opencontainers.image.title="Taildeck" \
  org.opencontainers.image.description="A Kubernetes operator, API and console for Tailscale" \
  org.opencontainers.image.licenses="BSD-3-Clause"
COPY --from=install /opt/taildeck /opt/taildeck
COPY --from=install --chown=1000:1000 /data /data
# Only the console writes, and only under DATA_DIR, so the root file system can be read-only.
ENV PATH=/opt/taildeck/bin:$PATH \
  NODE_ENV=production \
  DATA_DIR=/data
# A number, so that the kubelet can verify runAsNonRoot.
USER 1000:1000
EXPOSE 3000 8080
ENTRYPOINT ["taildeck"]
CMD ["--help"]
