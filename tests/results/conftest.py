import pytest

import testbed


@pytest.fixture(scope="session")
def scripted(drawn_world, lenient, tmp_path_factory):
    """Makes a run that finds the insights that `keep` picks by their position and their fact."""
    folder = tmp_path_factory.mktemp("scripted")

    def make(name, keep, extra="", **options):
        def agent(task, tools):
            insights = drawn_world.key.task(task.id).insights
            return " ".join([*(one.id for n, one in enumerate(insights) if keep(n, one)), extra])

        return testbed.run(
            drawn_world,
            agent,
            folder / name,
            judge=options.pop("judge", lenient),
            overwrite=True,
            **options,
        )

    return make
