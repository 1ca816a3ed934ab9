# Pit on a server, behind Caddy for HTTPS. See docs/hosting/server.md.
name: pit

x-service: &service
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 32768
  logging:
    driver: local

services:
  pit:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile, target: pit }
    environment:
      PIT_PUBLIC_URL: https://${PIT_DOMAIN:?Write PIT_DOMAIN=pit.example.edu, with your own host name, in deploy/.env}
      # Docker chooses Caddy's address. Nothing else can connect, since Pit publishes no port.
      PIT_TRUSTED_PROXY: 0.0.0.0/0
    volumes: ["data:/data"]
    networks: [inside]

  caddy:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile, target: proxy }
    environment:
      PIT_DOMAIN: ${PIT_DOMAIN:-}
    cap_add: [NET_BIND_SERVICE]
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    networks: [inside, outside]
    depends_on: [pit]

networks:
  inside:
    internal: true
  outside:

volumes:
  data:
  certificates:
