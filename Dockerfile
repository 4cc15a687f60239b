# Debian, since fs-native-extensions has no build for Alpine's musl.
FROM node:22-bookworm-slim AS build
WORKDIR /source
ENV CYPRESS_INSTALL_BINARY=0
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit
COPY . .
# What the package holds, with the very versions that the lockfile names.
RUN npm pack && tar -xzf karigar-*.tgz && cp package-lock.json package/ \
  && cd package && npm ci --omit=dev --ignore-scripts --no-audit

FROM node:22-bookworm-slim
COPY --from=build /source/package /opt/karigar
RUN ln -s /opt/karigar/bin/karigar.mjs /usr/local/bin/karigar \
  && install -d -o node -g node -m 700 /data /backups
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["karigar", "start"]
