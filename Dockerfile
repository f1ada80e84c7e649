FROM python:3.12-slim

# "[postgres]" adds PostgreSQL's driver, and "[postgres,speed]" also faster libraries.
ARG EXTRAS=""
COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt "/src$EXTRAS" \
    && install /src/deploy/backed-off /usr/local/bin/ \
    && useradd --system --uid 888 eights \
    && install -d -o eights -m 700 /data

USER eights
WORKDIR /data
ENV EIGHTS_DATABASE=/data/eights.db
# Nothing listens until EIGHTS_METRICS_PORT is set, and Docker publishes no port unasked.
ENV EIGHTS_METRICS_HOST=0.0.0.0
VOLUME /data
CMD ["backed-off", "crazy-eights", "run"]
