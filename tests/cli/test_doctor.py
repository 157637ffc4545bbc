import shutil

from click.testing import CliRunner

from vector_app.cli import main


def test_a_machine_with_everything_is_told_so(emulator, require):
    require(shutil.which("redis-server"), "Redis")

    result = CliRunner().invoke(main, ["doctor"])

    assert result.exit_code == 0
    assert "MISSING" not in result.stdout


def test_missing_frr_is_named_with_its_cure(tmp_path):
    result = CliRunner().invoke(main, ["doctor"], env={"VECTOR_FRR_DIR": str(tmp_path)})

    assert result.exit_code == 3
    assert "MISSING FRR" in result.stdout
    assert "install" in result.stdout
