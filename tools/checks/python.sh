# The Python tests that ./dev test leaves out.
need_packages "chromium:command -v chromium"
use_installed_copy
pytest -m slow
