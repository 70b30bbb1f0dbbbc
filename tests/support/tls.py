import ssl
import subprocess
from pathlib import Path


def unverified_tls() -> ssl.SSLContext:
    """For a server's own certificate."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def issue_certificate(folder: Path, names: str = "IP:127.0.0.1", days: int = 30) -> ssl.SSLContext:
    """Writes chain.pem and key.pem, and returns a client that trusts no other."""
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                    "-nodes", "-subj", "/CN=test", "-addext", f"subjectAltName={names}", "-days", str(days),
                    "-keyout", "key.pem", "-out", "chain.pem"], cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "chain.pem")
