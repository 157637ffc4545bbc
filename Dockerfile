FROM debian:12-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates make nodejs npm python3-venv
WORKDIR /source
COPY requirements.txt ./
RUN python3 -m venv /opt/vector-labs && /opt/vector-labs/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . ./
RUN /opt/vector-labs/bin/pip install --no-cache-dir --no-deps .
RUN make --silent --eval 'list: ; @echo $(RUN_PACKAGES)' list > /opt/debian-packages

FROM debian:12-slim
COPY --from=build /opt/debian-packages /opt/debian-packages
# curl is for the web server's health check.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive xargs apt-get install --yes --no-install-recommends ca-certificates curl < /opt/debian-packages \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home --home-dir /var/lib/vector-labs --shell /usr/sbin/nologin vector
COPY --from=build /opt/vector-labs /opt/vector-labs
ENV PATH=/opt/vector-labs/bin:$PATH DJANGO_SETTINGS_MODULE=internal_apps.settings VECTOR_DATA_DIR=/var/lib/vector-labs
USER 10001
EXPOSE 8081
CMD ["vector-labs", "up", "--host", "0.0.0.0"]
