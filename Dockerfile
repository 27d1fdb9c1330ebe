FROM node:26-slim AS build
WORKDIR /source
COPY . .
RUN npm run setup

# The bundle needs only Node. The image has no PostgreSQL, so DATABASE_URL must be set.
FROM node:26-slim
COPY --from=build /source/apps/cli/dist /opt/counterfoil
RUN ln -s /opt/counterfoil/bin/counterfoil.mjs /usr/local/bin/counterfoil \
  && install -d -o node -g node -m 700 /var/lib/counterfoil
# The user "node", by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
ENV COUNTERFOIL_HOST=0.0.0.0 COUNTERFOIL_DATA_DIR=/var/lib/counterfoil
# What this server remembers of the database. It need not outlive the container.
VOLUME /var/lib/counterfoil
WORKDIR /var/lib/counterfoil
EXPOSE 4400
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + (process.env.PORT || 4400) + '/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["counterfoil", "serve"]
