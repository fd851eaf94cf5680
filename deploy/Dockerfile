# Build from the project's root: docker build -f deploy/Dockerfile -t narrow-escape .
# Give it --public-url, and behind a proxy --proxy too: see docs/hosting.md.
FROM python:3.12-slim
WORKDIR /build
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir . && useradd --system games-host && install -d -o games-host /data
USER games-host
VOLUME /data
EXPOSE 8642
ENTRYPOINT ["narrow-escape", "serve", "--port", "8642", "--data", "/data", "--no-browser"]
