import signal

# A shell starts background jobs with Ctrl-C ignored, and the tests that send it would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(config, items):
    """The tests that need PyTorch run only when they are asked for, in a Python that has it."""
    if config.option.markexpr != "pytorch":
        config.hook.pytest_deselected(items=[item for item in items if "pytorch" in item.keywords])
        items[:] = [item for item in items if "pytorch" not in item.keywords]
