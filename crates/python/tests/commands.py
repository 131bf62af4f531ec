"""Running the package's commands as a user would."""

import subprocess
import sys


def command(module, *arguments):
    return [sys.executable, "-m", f"yendor.{module}", *map(str, arguments)]


def run(module, *arguments, status=0, **options):
    done = subprocess.run(
        command(module, *arguments), capture_output=True, text=True, timeout=120, **options
    )
    assert done.returncode == status, done.stderr
    return done


def refusal(module, *arguments, status, **options):
    """What a command says as it fails, which is a line or two."""
    done = run(module, *arguments, status=status, **options)
    assert done.stdout == ""
    assert len(done.stderr.splitlines()) <= 2, done.stderr
    return done.stderr


def stored(dataset_id):
    """All that a dataset holds of its episodes, in a form that can be compared."""
    import minari

    dataset = minari.load_dataset(dataset_id)
    metadata = dataset.storage.get_episode_metadata(range(len(dataset)))
    return [[vars(episode), notes] for episode, notes in zip(dataset, metadata, strict=True)]
