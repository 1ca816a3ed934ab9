#!/bin/bash
# Double-click this file to start Pit. It gets uv, which gets Python, which runs run.py.

UV_DOWNLOADS="${PIT_UV_DOWNLOADS:-https://astral.sh/uv/0.13.15}"
ONLINE="The first start needs an internet connection. Check yours, or try another network, and start Pit again."

fail() {
  printf '\n%s\n' "$@" "Press Return to close this window." >&2
  read -r
  exit 1
}

uv_works() { .uv/bin/uv --version >/dev/null 2>&1; }
python() { .uv/bin/uv run --no-project --isolated --managed-python --python "${UV_PYTHON:-3.12}" python "$@"; }

cd "$(dirname "$0")" && [ -f run.py ] ||
  fail "This file works only inside Pit's folder. Unzip the whole download, and double-click it there."
mkdir -p .uv 2>/dev/null && [ -w .uv ] ||
  fail "Pit cannot write in $PWD. Move that folder into your home folder, and start Pit again."
# If a zip lost this permission and the file was started by hand, the next double-click will work.
chmod +x "${0##*/}" 2>/dev/null

if ! uv_works; then
  echo "Getting uv from astral.sh, and Python. If your Mac offers developer tools, press Cancel."
  # An unmanaged installation changes no PATH and no profile.
  installer=$(curl --fail --silent --show-error --location --connect-timeout 20 "$UV_DOWNLOADS/install.sh") &&
    UV_UNMANAGED_INSTALL="$PWD/.uv/bin" sh <<<"$installer"
  uv_works || fail "Pit could not get uv, the program that installs it." "$ONLINE"
fi
python -c "" || fail "Pit could not get Python." "$ONLINE"
python run.py serve --reuse "$@" || fail "Pit has stopped, for the reason above. Your classes are saved."
