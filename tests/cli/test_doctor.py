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


def test_it_says_which_path_makes_labs_without_calling_it_or_showing_the_key(stand_in):
    without = CliRunner().invoke(main, ["doctor"])
    with_key = CliRunner().invoke(main, ["doctor"], env=stand_in.environment | {"VECTOR_DESIGN_MODEL": "claude-next"})

    assert "The built-in rules make labs" in without.stdout
    assert "claude-haiku-4-5 plans and claude-next designs" in with_key.stdout
    assert stand_in.key not in with_key.output
    assert not stand_in.requests


def test_a_model_setting_that_cannot_be_used_is_named(stand_in):
    result = CliRunner().invoke(main, ["doctor"], env=stand_in.environment | {"VECTOR_LAB_TOKEN_BUDGET": "lots"})

    assert result.exit_code == 2
    assert "VECTOR_LAB_TOKEN_BUDGET must be a whole number" in result.stderr
