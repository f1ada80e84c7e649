FROM python:3.12-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && install /src/deploy/backed-off /usr/local/bin/ \
    && useradd --system --uid 888 eights \
    && install -d -o eights -m 700 /data

USER eights
WORKDIR /data
ENV EIGHTS_DATABASE=/data/eights.db
VOLUME /data
CMD ["backed-off", "crazy-eights", "run"]
