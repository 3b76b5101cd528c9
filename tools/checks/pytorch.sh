# What needs PyTorch: the trainers, with their types, and the tests that are marked for it.
. "$root/tools/pytorch.sh"
use_installed_copy
use_pytorch
mypy --python-executable python --cache-dir build/cache/mypy-pytorch tools/train/*.py
python -m pytest -m pytorch $(grep -rl mark.pytorch tests --include='test_*.py')
