# A Wildsum node with the browser client built in. See docs/node-setup.md.

FROM rust:1.95-bookworm AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /src
COPY . .
RUN cargo xtask web && cargo build --release --locked --package wildsum-node

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --user-group wildsum \
    && install --directory --owner wildsum --group wildsum --mode 700 /data
COPY --from=build /src/target/release/wildsum-node /usr/local/bin/
USER wildsum
ENV WILDSUM_DATA=/data
VOLUME /data
# With --tls, and without it. Docker lets any user in a container bind the low ports.
EXPOSE 80/tcp 443/tcp 443/udp 2424/tcp 2424/udp 3478/udp
ENTRYPOINT ["wildsum-node"]
