# Two images, Pit's and its proxy's. Build them from the project's top folder, as compose.yaml does.

FROM caddy:2.11 AS proxy
COPY --chmod=644 deploy/Caddyfile /etc/caddy/Caddyfile
RUN chown -R 10002:10002 /data
USER 10002:10002

FROM python:3.12-slim AS build
COPY --from=ghcr.io/astral-sh/uv:0.13.15 /uv /usr/local/bin/uv
WORKDIR /src
COPY pyproject.toml uv.lock README.md ./
COPY pit pit
COPY static static
COPY templates templates
COPY lesson_plans lesson_plans
ENV UV_PROJECT_ENVIRONMENT=/opt/pit UV_PYTHON_DOWNLOADS=never UV_LINK_MODE=copy
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.12-slim AS pit
COPY --from=build /opt/pit /opt/pit
RUN install -d -m 700 -o 10001 /data
USER 10001:10001
ENV PATH=/opt/pit/bin:$PATH PIT_DATA=/data PIT_PORT=8740 PIT_NO_BROWSER=1
VOLUME /data
EXPOSE 8740
HEALTHCHECK --start-period=30s CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8740/healthz')"]
# Standard output has a sign-in link and the class's code, which do not belong in a log.
CMD ["sh", "-c", "exec pit serve >/dev/null"]
