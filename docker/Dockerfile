# From the repository's root: docker build -f docker/Dockerfile -t gomoku-server .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
COPY . /src
# This builds only the server and the thinker, and shows that the server starts.
RUN /src/run server --version && strip /src/build/bin/gomoku-*

FROM ${BASE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends libssl3 libsqlite3-0 libspdlog1.10 libfmt9 \
        libsodium23 libutf8proc2 libtomlplusplus3 libicu72 libxxhash0 \
        libminiupnpc17 libnatpmp1 libqrencode4 zlib1g libpq5 libnats3.4 ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin gomoku \
    && install -d -o gomoku -g gomoku -m 700 /data
COPY --from=build /src/build/bin/gomoku-server /src/build/bin/gomoku-thinker /usr/local/bin/
COPY docker/healthcheck.sh /usr/local/bin/gomoku-healthcheck
# The copies have the clone's permissions. Starting the server shows that no library is missing.
RUN chmod 755 /usr/local/bin/gomoku-* && gomoku-server --version

USER 10001
# The server then reads /etc/gomoku/server.toml, if there is one.
ENV XDG_CONFIG_HOME=/etc
# Without this, Docker takes SIGHUP for a stop too, and no longer restarts the server.
STOPSIGNAL SIGTERM
VOLUME /data
EXPOSE 15150
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["gomoku-healthcheck"]
ENTRYPOINT ["gomoku-server", "--data", "/data"]
