"""A real nginx with HTTPS on 127.0.0.1, using the location that the manual gives.

Beside it stands a rule for static files, as on many sites.
"""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.browser import HOST_NAME
from tests.support.server import PATIENCE

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

_LOCATION = Path(__file__).parents[2] / "deploy" / "nginx.conf"
_CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate site.pem; ssl_certificate_key site.pem;
        location ~* \\.(js|css|svg)$ {{ expires 30d; }}
        {location}
    }}
}}
"""


@contextmanager
def proxy(folder, server, port, path=""):
    """Serve `server` under `path`, and give the address at which the browser finds it."""
    certify = "openssl req -x509 -nodes -newkey rsa:2048 -keyout site.pem -out site.pem"
    subprocess.run([*certify.split(), "-subj", f"/CN={HOST_NAME}"], cwd=folder, check=True)
    location = _LOCATION.read_text().replace(":8642", f":{server.port}")
    location = location.replace("/games/", f"{path}/")
    (folder / "nginx.conf").write_text(_CONFIG.format(port=port, location=location))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            _wait_for_port(port)
            yield f"https://{HOST_NAME}:{port}{path}"
        finally:
            nginx.terminate()


def _wait_for_port(port):
    give_up = time.monotonic() + PATIENCE
    while time.monotonic() < give_up:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError("nginx did not start")
