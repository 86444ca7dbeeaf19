from tests.support.command import command
from tests.support.server import serving


def test_a_new_machine_asks_for_its_tools_and_reports_a_failure_without_a_traceback(tmp_path):
    caches = {"DENO_DIR": str(tmp_path / "deno"), "COURSE_CACHE": str(tmp_path / "cache")}
    with serving(tmp_path) as empty_registry:
        done = command("libraries", tmp_path, NPM_CONFIG_REGISTRY=empty_registry, **caches)
    assert done.returncode and done.stderr.startswith("deno install failed"), done.stderr
