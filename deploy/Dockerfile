# From the project's folder: docker build -f deploy/Dockerfile -t sokoban .
FROM denoland/deno:2.9.6

ENV DENO_DIR=/deno-dir DENO_NO_UPDATE_CHECK=1 SOKOBAN_STORE=/data/sokoban.db
RUN mkdir -p /data /deno-dir && chown deno:deno /data /deno-dir

WORKDIR /app
COPY deno.json deno.lock package.json ./
USER deno
RUN deno install --frozen

COPY main.ts ./
COPY bin bin
COPY bot bot
COPY cli cli
COPY commands commands
COPY engine engine
COPY game game
COPY levels levels
COPY web web

VOLUME /data
EXPOSE 8000
ENTRYPOINT ["deno", "run", "--allow-run", "--allow-read", "--allow-env", "/app/bin/sokoban.mjs"]
CMD ["start"]
