# From the repository's root: docker build -f deploy/Dockerfile -t addonctl:0.2.0 .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN node scripts/build.mjs
# addonctl's own installer, which checks each download against its maker's checksum.
RUN node deploy/programs.mjs /programs

FROM node:22-bookworm-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git openssh-client tini zstd \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /programs/ /usr/local/bin/
WORKDIR /opt/addonctl
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/dist dist
COPY --from=build /source/crds crds
COPY --from=build /source/catalog catalog
RUN ln -s /opt/addonctl/dist/addonctl.js /usr/local/bin/addonctl
ENV HOME=/tmp XDG_CACHE_HOME=/tmp/cache
USER 1000:1000
# tini reaps what git leaves behind.
ENTRYPOINT ["tini", "--", "addonctl"]
CMD ["controller"]
