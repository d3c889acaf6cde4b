# Serves the world that is mounted at /world. Any base with Python 3.11 or later and venv will do.
ARG BASE=python:3.12-slim
FROM ${BASE}

COPY docker/requirements.txt /app/
RUN python3 -m venv /venv && /venv/bin/pip install --no-cache-dir -r /app/requirements.txt
# The file system will be read-only, so whatever is not compiled now is compiled at every start.
RUN /venv/bin/python -c "import compileall, os; compileall.compile_dir(os.path.dirname(os.__file__), quiet=2)"

ARG BASE
LABEL enterprise-testbed.base=${BASE}
ENV PYTHONPATH=/app HOME=/tmp TESTBED_PORT=8000 TESTBED_IMAP_PORT=1143
HEALTHCHECK --interval=5s --timeout=5s --start-period=30s \
    CMD ["/venv/bin/python", "-c", "import http.client, os; link = http.client.HTTPConnection('127.0.0.1', int(os.environ['TESTBED_PORT'])); link.request('GET', '/health'); exit(link.getresponse().status != 200)"]
ENTRYPOINT ["/venv/bin/python", "-m", "testbed", "serve", "/world", "--host", "0.0.0.0", "--json"]

COPY environments /app/environments
COPY testbed /app/testbed
RUN /venv/bin/python -m compileall -q /app && chmod -R a+rX /app
USER 65532:65532
