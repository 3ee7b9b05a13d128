"""An unexpected exception is logged, the player is shown where, and the game can be continued."""

from game.app.launch import LOG_NAME
from tests.faults.processes import PATIENCE, json_lines, run, scripted, started


def crash(folder):
    return scripted("crash", folder, "--mode", "triples")


def test_the_log_the_screen_and_the_next_start(tmp_path, launch):
    log = tmp_path / LOG_NAME
    log.write_text("An earlier crash.\n")
    status, output, errors = run(*crash(tmp_path))
    [screen] = json_lines(output)
    assert status == 1 and "ZeroDivisionError" in errors
    assert screen["scene"] == "Crash" and str(log) in "".join(screen["texts"])
    text = log.read_text("utf-8")
    assert text.startswith("An earlier crash.") and "Traceback" in text
    assert "ZeroDivisionError" in text

    driver = launch()
    driver.click("triples", "continue")
    assert driver.state.found == 1


def test_without_a_data_folder_the_log_is_among_temporary_files(tmp_path):
    (blocked := tmp_path / "data").touch()
    _, output, _ = run(*crash(blocked), environment={"TMPDIR": tmp_path})
    assert str(tmp_path / LOG_NAME) in "".join(json_lines(output)[0]["texts"])
    assert "ZeroDivisionError" in (tmp_path / LOG_NAME).read_text("utf-8")


def test_the_terminal_that_started_the_game_has_gone(tmp_path):
    with started(*crash(tmp_path)) as process:
        process.stderr.close()
        output = process.stdout.read().decode()
        process.wait(PATIENCE)
    assert [screen["scene"] for screen in json_lines(output)] == ["Crash"]
    assert "ZeroDivisionError" in (tmp_path / LOG_NAME).read_text("utf-8")
