FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run setup

# The bundle needs only Node. The image has no PostgreSQL, so DATABASE_URL must be set.
FROM node:24-slim
COPY --from=build /source/apps/cli/dist /opt/counterfoil
RUN ln -s /opt/counterfoil/bin/counterfoil.mjs /usr/local/bin/counterfoil
USER node
ENV COUNTERFOIL_HOST=0.0.0.0
EXPOSE 4400
CMD ["counterfoil", "serve"]
