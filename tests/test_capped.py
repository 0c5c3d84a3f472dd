"""The caps bite. None of this is dangerous where they do not: memory that is never written costs nothing."""

import multiprocessing
import sys
import time

import pytest

from tests.capped import BYTES, capped_kernel, failure_of

CAPS_MEMORY = sys.platform == "linux"


def reserve(size):
    bytes(size)


def spin():
    sum(range(10**11))  # one call of C, which no signal or tracer can stop


def compare(left):
    assert left == 2


@pytest.mark.capped
@pytest.mark.parametrize("given", [3])
def test_a_marked_test_runs_in_another_process_with_its_arguments(given, tmp_path):
    assert multiprocessing.parent_process() and given == 3 and tmp_path.is_dir()


def test_a_failure_comes_back_with_its_line_and_values():
    failure = failure_of(compare, {"left": 1})
    assert "assert left == 2" in failure and "left = 1" in failure


def test_too_much_memory_is_refused():
    assert failure_of(reserve, {"size": BYTES // 10}) is None
    assert ("MemoryError" in str(failure_of(reserve, {"size": BYTES}))) == CAPS_MEMORY


def test_too_long_a_run_is_ended_and_the_next_one_works():
    assert "ran for more than" in failure_of(spin, {}, seconds=0.1)
    assert failure_of(compare, {"left": 2}) is None


@pytest.mark.slow
def test_a_kernel_has_both_caps(tmp_path):
    with capped_kernel(tmp_path, seconds=5) as kernel:
        reply = kernel.execute_interactive(f"size = len(bytes({BYTES}))", timeout=60)
        assert (reply["content"].get("ename") == "MemoryError") == CAPS_MEMORY
        kernel.execute("sum(range(10**11))")
        for _ in range(600):
            if not kernel.is_alive():
                break
            time.sleep(0.1)
        assert not kernel.is_alive()
