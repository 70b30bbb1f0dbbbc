# With DOMAIN set, Caddy serves https://DOMAIN and renews its certificate. Put DOMAIN=… in .env beside this file, and
# every later `up` keeps it.
name: gomoku

x-service: &service
  pull_policy: build
  # Docker takes `kill -s HUP` for a stop, so with unless-stopped a reloaded server would not outlive a reboot.
  restart: always
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true

services:
  server:
    <<: *service
    build:
      context: ..
      dockerfile: docker/Dockerfile
    command: ${DOMAIN:+--public-url https://${DOMAIN:-} --trusted-proxies ${PROXY_NET:-10.151.50}.2}
    ports:
      - "15150:15150"
    volumes:
      - data:/data
      - ./settings:/etc/gomoku:ro
    networks:
      - default
      - proxy

  caddy:
    <<: *service
    build: caddy
    # Unlike a profile, this lets `logs` and `down` find the container when DOMAIN is not set.
    deploy:
      replicas: 0${DOMAIN:+1}
    environment:
      DOMAIN: ${DOMAIN:-}
    ports:
      - "80:80"
      - "443:443"
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0
    volumes:
      - certificates:/data
    networks:
      public:
      proxy:
        ipv4_address: ${PROXY_NET:-10.151.50}.2

networks:
  public:
  # The server trusts one address, which is outside the range that Docker hands out. Strangers may arrive from a gateway.
  proxy:
    internal: true
    ipam:
      config:
        - subnet: ${PROXY_NET:-10.151.50}.0/28
          gateway: ${PROXY_NET:-10.151.50}.1
          ip_range: ${PROXY_NET:-10.151.50}.8/29

volumes:
  data:
  certificates:
