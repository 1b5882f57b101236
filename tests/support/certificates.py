"""Certificates for servers that the tests start on loopback."""

import shutil
import subprocess

from tests.support.needs import missing


def certify(folder, name):
    """A self-signed certificate, which is its own authority, and its key."""
    command = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        f" -subj /CN={name} -addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.pem"
    )
    openssl = shutil.which("openssl") or missing("openssl")
    subprocess.run([openssl, *command.split()], cwd=folder, check=True, capture_output=True)
    return folder / f"{name}.pem", folder / f"{name}.key"
