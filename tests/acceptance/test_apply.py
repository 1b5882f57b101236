"""`kalends apply` and `kalends dump`, as processes."""

from tests.support.processes import kalends, sql, values

REPORT = "CREATE JOB café SCHEDULE = AT '2099-01-01 02:00' AS $$SELECT 1;\nSELECT {};\nSELECT 9$$"
TIDY = "CREATE JOB tidy SCHEDULE = EVERY 1h DISABLED EXEC 'true'"


def test_a_folder_is_applied_with_a_readable_plan_and_dumped_back(tmp_path):
    (folder := tmp_path / "jobs" / "team").mkdir(parents=True)
    (folder / "a.sql").write_text(REPORT.format(2), encoding="utf-16", newline="\r\n")
    (folder / "b.SQL").write_text(TIDY)
    (linked := tmp_path / "linked").mkdir()
    (linked / "team").symlink_to(folder)
    (folder / "loop").symlink_to(linked)
    (folder / ".#a.sql").symlink_to("an editor's lock")
    apply = ("apply", "--set", "team", "--prune", "-f", linked)
    assert kalends(*apply).out.splitlines() == [
        "+ create job café: once; next Thu 2099-01-01 02:00:00 UTC",
        "+ create job tidy: every hour; it is DISABLED",
        "Applied: 2 created, 0 unchanged.",
    ]
    (folder / "a.sql").write_text(REPORT.format(3))
    (folder / "b.SQL").write_text("")
    assert "b.SQL is empty, so nothing is pruned" in kalends(*apply, status=1).err
    (folder / "b.SQL").unlink()
    assert kalends(*apply, "--dry-run").out.splitlines() == [
        "~ change job café",
        "      AS 'SELECT 1;",
        "    - SELECT 2;",
        "    + SELECT 3;",
        "      SELECT 9'",
        "- archive job tidy: No longer in set team",
        "Dry run: 1 to change, 1 to archive, 0 unchanged. Nothing was stored.",
    ]
    assert "holds no statement" in kalends(*apply[:-1], "-", input="-- none", status=1).err
    dumped = kalends("dump", env={"PYTHONIOENCODING": "ascii"}).out
    assert kalends(*apply[:-1], "-", "--format", "json", input=dumped).rows == []
    assert values("SELECT count(*) FROM sys.job_history") == [2]


def test_through_a_server_a_mistake_is_placed_in_its_file(api, tmp_path):
    api.user("ci", "cluster_admin")
    (tmp_path / "a.sql").write_text(TIDY)
    (tmp_path / "b.sql").write_text("\nCREATE JOB b SCHEDULE = EVERY 1h DEPENDS ON tidi EXEC 'x'")
    remote = {"env": {"KALENDS_SERVER": api.url, "KALENDS_TOKEN": api.tokens["ci"]}}
    refusal = kalends("apply", "-f", "a.sql", "b.sql", status=1, cwd=tmp_path, **remote).err
    assert "b.sql, line 2, column 45: there is no job named tidi" in refusal
    kalends("apply", "-f", tmp_path / "a.sql", **remote)
    assert api.job("tidy", "created_by") == "ci"
    assert kalends("dump", **remote).out == api.job("tidy", "ddl") + "\n"


def test_a_prune_with_no_set_and_a_dump_of_an_unknown_one_are_refused():
    sql(TIDY)
    assert "--prune needs --set" in kalends("apply", "-f", "a.sql", "--prune", status=2).err
    assert "no set named team" in kalends("dump", "--set", "team", status=1).err
