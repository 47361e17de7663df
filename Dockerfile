FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /src
COPY . .
RUN cargo build --release --locked -p parlor && scripts/notices >THIRD-PARTY.txt

FROM debian:bookworm-slim
RUN install -d -o 10001 -g 10001 -m 700 /data
# For model providers.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/LICENSE /src/THIRD-PARTY.txt /src/docs/credits.md /usr/share/doc/parlor/
COPY --from=build /src/target/release/parlor /usr/local/bin/
USER 10001:10001
# Parlor reads a parlor.toml in this folder, if there is one.
WORKDIR /data
ENV PARLOR_DATA=/data
VOLUME /data
EXPOSE 8787
ENTRYPOINT ["parlor"]
CMD ["serve"]
