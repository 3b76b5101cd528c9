# A Python with PyTorch, for the trainers and the notebook that needs it. Source it after tools/dev.sh.
# It comes from conda-forge, whose build for processors is a tenth the size of the one for GPUs.
. "$root/tools/downloads.sh"

# It is of the same version as the usual one, so that it can import the installed copy.
use_pytorch() {
    local version
    use_venv
    version=$(python -c 'import sys; print("%d.%d" % sys.version_info[:2])')
    need_download "pytorch$version" fetch_conda "python=$version" pytorch-cpu numpy matplotlib-base \
        ipykernel nbclient pytest cloudpickle psutil tqdm
    PATH=$downloads/pytorch$version/bin:$PATH
}
