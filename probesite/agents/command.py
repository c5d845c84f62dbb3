"""Any command as the agent: started once an episode, without a shell."""

import contextlib
import logging
import os
import re
import secrets
import shutil
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from probesite.agents.base import Assignment, Attempt, StoppedError
from probesite.agents.output import FinishedOutput, is_past_the_limit, json_text, tail
from probesite.agents.processes import Watchdog, end_group, end_tree
from probesite.agents.redact import redacted
from probesite.agents.report import find_report
from probesite.core import limits
from probesite.core.errors import SetupError
from probesite.core.evidence import Closing, Ending
from probesite.core.programs import program_path
from probesite.core.scratch import scratch_folder
from probesite.gateway.environment import sdk_environment

_log = logging.getLogger(__name__)
_PLACEHOLDER = re.compile(r"\{(url|goal|model|result|llm_url)\}")
_WITHHELD = ("PROBESITE_TOKEN", "PROBESITE_JUDGE_KEY")
_RUN_MARK = "PROBESITE_RUN"
_ATTEMPT_MARK = "PROBESITE_ATTEMPT"
_STREAMS = ("stdout.txt", "stderr.txt")


class CommandAgent:
    scripted = False

    def __init__(self, command: Sequence[str]) -> None:
        self.command = tuple(command)
        self.name = "command"
        self._run_mark = secrets.token_hex(8)
        self._watchdog = Watchdog(_RUN_MARK, self._run_mark)
        self._finished_output = FinishedOutput()

    def describe(self) -> dict[str, Any]:
        return {"command": redacted(self.command)}

    def check(self) -> None:
        program = self.command[0]
        if _PLACEHOLDER.search(program) or shutil.which(program):
            return
        if Path(program).is_file():
            mend = f"Start it with its interpreter (-- python {program}), or make it executable and give its path."
        elif " " in program:
            mend = "There is no shell, so give the program and each argument separately, not as one quoted string."
        else:
            mend = "Check its spelling, or give its full path."
        raise SetupError(f"Command not found: {program!r}. {mend}")

    def worker(self) -> contextlib.AbstractContextManager[Attempt]:
        self._watchdog.start()
        return contextlib.nullcontext(self._attempt)

    def close(self) -> None:
        # Daemons wait until now, since an agent may share one browser between its episodes.
        end_tree(_RUN_MARK, self._run_mark)
        self._watchdog.dismiss()
        self._finished_output.close()

    def _attempt(self, assignment: Assignment) -> Closing:
        output, kept_result = assignment.folder / "stdout.txt", assignment.folder / "result.json"
        # Not in the run's folder, whose path names the scenario and whose other episodes hold answers.
        with scratch_folder("agent-") as scratch:
            result, streams = scratch / "result.json", [assignment.folder / name for name in _STREAMS]
            ending = self._run(assignment, result, output)
            flooded = is_past_the_limit(result, *streams)
            for path in streams:
                self._finished_output.add(path)
            is_no_file = result.exists() and not result.is_file()
            if result.is_file():
                with result.open("rb") as file:
                    kept_result.write_bytes(file.read(limits.OUTPUT_BYTES))
        if shutil.disk_usage(assignment.folder).free == 0:
            return Closing(ending="harness_error", problem="the disk filled up, so its output may be lost")
        written = json_text(kept_result.read_bytes()) if kept_result.exists() else None
        report = dict(find_report(written, tail(output), exited=ending == "exited" and not flooded))
        if is_no_file:
            report["problem"] = "The result file was not used: it is a folder, a pipe or a device. Write a plain file."
        if flooded:
            report["problem"] = f"Its output passed {limits.megabytes(limits.OUTPUT_BYTES)}, and was cut there."
        return Closing(**report, ending=ending)

    def _run(self, assignment: Assignment, result: Path, output: Path) -> Ending:
        values = {
            "url": assignment.episode.url,
            "goal": assignment.episode.goal,
            "model": assignment.model or "",
            "result": str(result),
            "llm_url": assignment.llm_url or "",
        }
        mark = secrets.token_hex(8)
        environment = {name: value for name, value in os.environ.items() if name not in _WITHHELD}
        environment |= {f"PROBESITE_{name.upper()}": value for name, value in values.items()}
        if assignment.llm_url:
            environment |= sdk_environment(assignment.llm_url, environment, is_a_replay=assignment.is_a_replay)
        if account := assignment.episode.credentials:
            environment |= {"PROBESITE_USERNAME": account.username, "PROBESITE_PASSWORD": account.password}
        environment.setdefault("PYTHONIOENCODING", "utf-8")  # on Windows it would print in the system's code page
        environment |= {_RUN_MARK: self._run_mark, _ATTEMPT_MARK: mark}
        arguments = [_PLACEHOLDER.sub(lambda found: values[found[1]], argument) for argument in self.command]
        _log.debug("Starting %r", list(redacted(arguments)))
        with output.open("ab") as stdout, (assignment.folder / "stderr.txt").open("ab") as stderr:
            try:
                process = subprocess.Popen(
                    [program_path(arguments[0]), *arguments[1:]], stdin=subprocess.DEVNULL, stdout=stdout,
                    stderr=stderr, env=environment, start_new_session=True,
                )  # fmt: skip
            except OSError as error:
                raise SetupError(
                    f"Cannot start {arguments[0]!r}: {error.strerror}. If it is a script, check its #! line."
                ) from error
        deadline = time.monotonic() + assignment.timeout_s
        flooded = False
        while process.poll() is None and time.monotonic() < deadline and not assignment.stop.wait(0.02):
            if flooded := is_past_the_limit(result, *(assignment.folder / name for name in _STREAMS)):
                end_group(process.pid)  # at once, or it fills the disk during its grace
                break
        status = None if flooded else process.poll()
        if status is None:
            end_tree(_ATTEMPT_MARK, mark, root=process.pid)
            process.wait()
        end_group(process.pid)
        if status is None and assignment.stop.is_set():
            raise StoppedError
        return "crashed" if flooded else "timeout" if status is None else "crashed" if status else "exited"
