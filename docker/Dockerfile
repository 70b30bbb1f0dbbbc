# From the repository's root: docker build -f docker/Dockerfile -t gomoku-server .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
COPY . /src
# This builds the server alone, and shows that it starts.
RUN /src/run server --version && strip /src/build/bin/gomoku-server

FROM ${BASE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends libssl3 libsqlite3-0 libspdlog1.10 libfmt9 \
        libsodium23 libutf8proc2 libtomlplusplus3 libicu72 libxxhash0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin gomoku \
    && install -d -o gomoku -g gomoku -m 700 /data
COPY --from=build /src/build/bin/gomoku-server /usr/local/bin/
COPY docker/healthcheck.sh /usr/local/bin/gomoku-healthcheck

USER 10001
VOLUME /data
EXPOSE 15150
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["gomoku-healthcheck"]
ENTRYPOINT ["gomoku-server", "--data", "/data"]
