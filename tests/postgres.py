"""A throw-away PostgreSQL server on loopback, for tests and benchmarks."""

import os
import pwd
import re
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg

OLDEST = 17
# Sessions are taken in turn, so that whatever a client leaves in one is soon missed, and met by another.
_PGBOUNCER = """
[databases]
* = host=127.0.0.1 port={server}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
"""


class NoServer(Exception):
    """This machine has no PostgreSQL that is new enough, or no PgBouncer."""


def binaries():
    if named := os.environ.get("PROOFTRAIL_PG_BIN"):
        folders, where = [Path(named).absolute()], f"in PROOFTRAIL_PG_BIN ({named})"
    else:
        on_path = [Path(found).resolve().parent] if (found := shutil.which("initdb")) else []
        folders = [*on_path, *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]
        where = "on PATH or in /usr/lib/postgresql; set PROOFTRAIL_PG_BIN to the folder of its initdb"
    for folder in folders:
        if (folder / "postgres").is_file():
            said = subprocess.run([folder / "postgres", "--version"], capture_output=True, text=True).stdout
            if (version := re.search(r"\) (\d+)", said)) and int(version[1]) >= OLDEST:
                return folder
    raise NoServer(f"there is no PostgreSQL {OLDEST} or later {where}")


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Cluster:
    def __init__(self, programs, folder):
        self.programs, self.folder, self.password = programs, folder, secrets.token_hex(12)
        self.data, self.log = folder / "data", folder / "server.log"
        self._account = {}
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            self._account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        (folder / "password").write_text(self.password)
        (folder / "password").chmod(0o644)
        options = ["--auth=scram-sha-256", "--pwfile=password", "--encoding=UTF8", "--locale=C", "--no-sync"]
        self._run("initdb", "--username=prooftrail", *options)
        self.port = _free_port()
        with (self.data / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses='127.0.0.1'\nport={self.port}\nunix_socket_directories=''\n")
            settings.write("max_connections=200\n")

    def url(self, database):
        return f"postgresql://prooftrail:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"trail_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def drop_database(self, url):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    @contextmanager
    def pgbouncer(self):
        """Gives a function from a URL to the one that goes through PgBouncer, in transaction mode."""
        program, port = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin"), _free_port()
        if not program:
            raise NoServer("there is no pgbouncer on PATH or in /usr/sbin")
        files = {
            "users.txt": f'"prooftrail" "{self.password}"\n',
            "pgbouncer.ini": _PGBOUNCER.format(server=self.port, port=port),
        }
        for name, text in files.items():
            (self.folder / name).write_text(text)
            (self.folder / name).chmod(0o644)
        command = [program, "--quiet", "pgbouncer.ini"]
        with subprocess.Popen(command, cwd=self.folder, env={}, **self._account) as process:
            try:
                while not _answers(port):
                    assert process.poll() is None, "pgbouncer didn't start"
                    time.sleep(0.02)
                yield lambda url: url.replace(f":{self.port}/", f":{port}/")
            finally:
                process.kill()

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.log)

    def stop(self, mode="fast"):
        """The mode `immediate` is a crash."""
        if (self.data / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def _run(self, program, *words):
        command = [self.programs / program, *words, "-D", self.data]
        done = subprocess.run(
            command, cwd=self.folder, env={"PATH": os.defpath, "LC_ALL": "C"}, capture_output=True, **self._account
        )
        if done.returncode:
            log = self.log.read_text()[-2000:] if self.log.exists() else ""
            raise RuntimeError(f"{program} failed: {done.stderr.decode()}{log}")


@contextmanager
def cluster():
    programs = binaries()
    with tempfile.TemporaryDirectory(prefix="prooftrail-pg-") as folder:
        server = Cluster(programs, Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.stop("immediate")
