"""Spreads jobs over this machine's cores or a Ray cluster, with the same results either way."""

import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice
from typing import Any, TypeAlias, TypeVar

import loky
from tqdm import tqdm

from yendor import _checks, _extras

__all__ = ["run"]

_MOST_WORKERS = 4096
# How far each worker may run ahead of the result that is due. This bounds the memory.
_JOBS_AHEAD = 8

Job = TypeVar("Job")
Result = TypeVar("Result")
# Starts a job, and gives a function that waits for its result.
_Start: TypeAlias = Callable[[Any], Callable[[], Any]]


def run(
    function: Callable[[Job], Result],
    jobs: Sequence[Job],
    *,
    workers: int | None = None,
    address: str | None = None,
    unit: str = "job",
) -> Generator[Result, None, None]:
    """Yields ``function(job)`` for each job, in order. Closing it stops the workers.

    Args:
        function: Anything that cloudpickle can send, which includes lambdas.
        jobs: Its argument for each call.
        workers: How many calls run at once; by default, one for each core. With 1 and no address,
            they run in this process.
        address: A Ray cluster, ``"auto"`` to find one, or ``"local"`` to start one.
        unit: What a job is called in the progress bar, which shows only on a terminal.
    """
    if workers is not None:
        workers = _checks.whole("workers", workers, 1, _MOST_WORKERS)
    with closing(_results(function, jobs, workers, address)) as results:
        yield from tqdm(results, total=len(jobs), unit=unit, disable=None, leave=False)


def _results(
    function: Callable[[Job], Result], jobs: Sequence[Job], workers: int | None, address: str | None
) -> Generator[Result, None, None]:
    if address is None:
        workers = min(workers or loky.cpu_count(), len(jobs))
        if workers <= 1:
            yield from map(function, jobs)
            return
        pool = _on_cores(function, workers)
    else:
        pool = _on_ray(function, workers, address)
    with pool as (start, at_once):
        started = map(start, jobs)
        waiting = deque(islice(started, at_once))
        while waiting:
            result = waiting.popleft()()
            waiting.extend(islice(started, 1))
            yield result


# In a worker, the function. It may hold a large model, so it is sent only once.
_function: Callable[[Any], Any]


def _begin_worker(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function
    # Ctrl-C reaches every process of the terminal, but stopping them is the parent's job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _work(job: Any) -> Any:
    return _function(job)


@contextmanager
def _on_cores(function: Callable[[Any], Any], workers: int) -> Iterator[tuple[_Start, int]]:
    # Unlike the standard pool, loky's does not run the caller's script again in each worker.
    sent = loky.wrap_non_picklable_objects(function, keep_wrapper=False)
    pool = loky.ProcessPoolExecutor(workers, initializer=_begin_worker, initargs=(sent,))

    def start(job: Any) -> Callable[[], Any]:
        future: Future[Any] = pool.submit(_work, job)
        return future.result

    try:
        yield start, workers * _JOBS_AHEAD
    except loky.process_executor.TerminatedWorkerError as error:
        raise RuntimeError("a worker died; it may have crashed or run out of memory") from error
    finally:
        pool.shutdown(kill_workers=True)


@contextmanager
def _on_ray(
    function: Callable[[Any], Any], workers: int | None, address: str
) -> Iterator[tuple[_Start, int]]:
    ray = _extras.require("ray", extra="ray")

    def wait(reference: Any) -> Any:
        try:
            return ray.get(reference)
        except ray.exceptions.RayTaskError as error:
            raise error.cause from error
        except ray.exceptions.RayError as error:
            raise RuntimeError(f"Ray lost a job: {error}") from error

    is_ours = not ray.is_initialized()
    if is_ours:
        ray.init(address, include_dashboard=False)
    try:
        task, sent = ray.remote(lambda call, job: call(job)), ray.put(function)
        # Ray runs whatever it is given, so a limit on workers is a limit on the jobs under way.
        at_once = workers or int(ray.cluster_resources().get("CPU", 1)) * _JOBS_AHEAD
        yield (lambda job: partial(wait, task.remote(sent, job))), at_once
    finally:
        if is_ours:
            ray.shutdown()
