#!/usr/bin/env bash
# Runs deploy/install.sh on new Debian systems, booted under systemd with no network but their own.
# As root, with debootstrap, systemd-container and micromamba: tests/install/trial.sh SOURCE [SUITE] [SCENARIO]...
# SOURCE is a release. For the scenario "guide" it is a checkout, whose last commit is built twice.
# TRIAL_BASE names a folder that keeps the system for next time.
set -euo pipefail

source=$(realpath "${1:?Name a release or a checkout}")
suite=${2:-trixie}
scenarios=("${@:3}")
[[ ${#scenarios[@]} -gt 0 ]] || scenarios=(terminal user-data by-hand)
cd "$(dirname "$0")/../.."

scratch=$(mktemp -d /var/tmp/presente-trial-XXXX)
base=${TRIAL_BASE:-$scratch/base}
root=$scratch/root
machine=''

inside() { nsenter --all --target "$(pgrep -P "$machine")" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin "$@"; }

boot() {
  systemd-nspawn --boot --quiet --directory "$root" --register=no --keep-unit --private-network --resolv-conf=off \
    --link-journal=no --console=pipe --bind-ro "$source:/srv/source" </dev/null &
  machine=$!
  for _ in {1..120}; do
    [[ $(inside systemctl is-system-running 2>/dev/null) =~ running|degraded ]] && return
    sleep 1
  done
  return 1
}

halt() {
  [[ ! $machine ]] || { kill "$machine" && wait "$machine"; } || true
  machine=''
}
trap 'halt; rm -rf --one-file-system "$scratch"' EXIT

# What the installer will ask for is only downloaded here. It does the installing.
prepare_base() {
  [[ -d $base/etc ]] || debootstrap --variant=minbase --include=systemd,systemd-sysv,dbus "$suite" "$base"
  local apt=(systemd-nspawn --quiet --directory "$base" --register=no --keep-unit --console=pipe --resolv-conf=copy-host
    --setenv=DEBIAN_FRONTEND=noninteractive apt-get -qq --no-install-recommends)
  "${apt[@]}" update
  "${apt[@]}" install ca-certificates curl iproute2 pebble
  "${apt[@]}" install --download-only caddy postgresql systemd-resolved unattended-upgrades
  "${apt[@]}" install --download-only --install-recommends git
  "${apt[@]}" install --download-only nodejs postgresql nginx python3-certbot-nginx
  publish_node
  mkdir "$scratch/packages"
  cp package{,-lock}.json "$scratch/packages"
  npm ci --prefix "$scratch/packages" --cache "$base/var/cache/npm" --ignore-scripts --no-audit --no-fund
  touch "$base/prepared"
}

# Stands in for nodejs.org/dist, with conda-forge's build of Node in a tarball of the makers' layout.
publish_node() {
  local major version name dist=$base/srv/dist
  major=$(sed -n 's/^NODE_MAJOR=//p' deploy/install.sh)
  micromamba create --yes --quiet --prefix "$scratch/node" --channel conda-forge "nodejs=$major"
  version=$("$scratch/node/bin/node" --version)
  name=node-$version-linux-$(node -p process.arch)
  mkdir -p "$dist/$version" "$dist/latest-v$major.x"
  mv "$scratch/node" "$scratch/$name"
  tar -c -C "$scratch" "$name"/{bin/{node,npm,npx},include/node,lib} | gzip -1 >"$dist/$version/$name.tar.gz"
  (cd "$dist/$version" && sha256sum -- *) >"$dist/latest-v$major.x/SHASUMS256.txt"
}

[[ -e $base/prepared ]] || prepare_base
for scenario in "${scenarios[@]}"; do
  cp -a "$base" "$root"
  chmod -R a+rwX "$root/var/cache/npm"
  echo 'Acquire::Retries 0;' >"$root/etc/apt/apt.conf.d/trial"
  mkdir "$root/trial"
  cp deploy/{install.sh,nginx.conf,presente.service} docs/going-live.md tests/install/*.sh "$root/trial"
  [[ $scenario != guide ]] || git clone --quiet "$source" "$root/srv/published"
  npx esbuild tests/install/captcha-token.ts --bundle --platform=node --format=esm --log-level=error --outfile="$root/trial/captcha-token.mjs"
  boot
  inside bash /trial/scenarios.sh "$scenario"
  halt
  boot
  inside bash /trial/scenarios.sh rebooted
  halt
  rm -rf --one-file-system "$root"
done
echo "The trial passed."
