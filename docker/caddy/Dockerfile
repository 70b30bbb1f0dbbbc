ARG BASE=debian:12-slim

FROM ${BASE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates caddy \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o 10002 -g 10002 -m 700 /data
COPY Caddyfile /etc/caddy/
# The copy has the clone's permissions.
RUN chmod 644 /etc/caddy/Caddyfile

USER 10002:10002
ENV HOME=/tmp XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 80 443
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile"]
