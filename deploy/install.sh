#!/usr/bin/env bash
# Puts the site on HTTPS on a new Debian or Ubuntu server, or upgrades it. As root: deploy/install.sh DOMAIN
# It needs no other file, no terminal and no HOME. docs/deploy.md explains what it does.

# To paste this whole file into a host's "user data" box, fill in the first three.
# Where that box takes only 16 KB, paste the lines in docs/going-live.md instead.
DOMAIN=${DOMAIN:-''}
# 12 characters or more. /admin asks the owner for it.
SETUP_CODE=${SETUP_CODE:-''}
# What to install: a folder, a .tar.gz file or its address, or a git address. By default, what this file lies in.
PRESENTE_SOURCE=${PRESENTE_SOURCE:-''}
ACME_CA=${ACME_CA:-'https://acme-v02.api.letsencrypt.org/directory'}
NODE_DIST=${NODE_DIST:-'https://nodejs.org/dist'}

set -euo pipefail

VERSIONS=/opt/presente-site
CURRENT=$VERSIONS/current
SETTINGS=/etc/presente/settings
SITE_HOME=/var/lib/presente
UNIT=/etc/systemd/system/presente.service
REHEARSAL_UNIT=/run/systemd/system/presente-rehearsal.service
WORK=$VERSIONS/work
LOG=/var/log/presente-install.log
DATABASE=postgresql://presente@%2Fvar%2Frun%2Fpostgresql/presente
# The newest that `engines` in package.json allows.
NODE_MAJOR=24

# The folders of the running version and of the one being installed, and whether the one is replacing the other.
old='' new='' switching=''

# --- Messages. Descriptor 3 is the reader's; what the tools print goes to the log.

say() {
  printf '%s\n' "$@" >&4 || true
  printf '%s\n' "" "$@" >&3 || true
}

# Ends in a way that the reader has been told of.
finish() {
  told=yes
  exit "$1"
}

refuse() {
  say "$1" "$2"
  finish 2
}

# --- What was typed

read_domain() {
  DOMAIN=${DOMAIN,,}
  [[ $DOMAIN =~ ^[[:space:]]*(https?://)?(([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9])\.?/?[[:space:]]*$ ]] ||
    refuse "Give the site's domain, as in: install.sh example.org. If it has an ñ or an accent, use its form that begins with xn--." \
      "Indica el dominio del sitio, así: install.sh example.org. Si lleva ñ o acento, usa su forma que empieza con xn--."
  DOMAIN=${BASH_REMATCH[2]}
}

# Sets code_line. A .env file has three kinds of quotes, and no escapes.
read_setup_code() {
  code_line=''
  [[ $SETUP_CODE =~ [^[:space:]](.*[^[:space:]])? ]] || return 0
  local code=${BASH_REMATCH[0]} quote
  [[ ${#code} -ge 12 && ${#code} -le 255 && $code =~ ([[:alnum:]].*){8} && $code != *[[:cntrl:]]* ]] ||
    refuse "SETUP_CODE needs 12 to 255 characters on one line. Four unrelated words will do." \
      "SETUP_CODE necesita de 12 a 255 caracteres en una sola línea. Bastan cuatro palabras sin relación."
  for quote in '`' "'"; do [[ $code == *"$quote"* ]] || code_line=SETUP_CODE=$quote$code$quote; done
  [[ $code_line ]] || refuse "Choose a SETUP_CODE without quotation marks." "Elige un SETUP_CODE sin comillas."
}

# --- Checks, before anything is changed

check_source() {
  [[ $PRESENTE_SOURCE ]] || PRESENTE_SOURCE=$(dirname "$(readlink -f "${BASH_SOURCE[0]:-/}")")/..
  [[ $PRESENTE_SOURCE == *://* ]] && return
  [[ -f $PRESENTE_SOURCE/scripts/run.js || (-f $PRESENTE_SOURCE && $PRESENTE_SOURCE == *gz) ]] ||
    refuse "The site's program was not found. Set PRESENTE_SOURCE to its folder or its address." \
      "No se encontró el programa del sitio. Pon su carpeta o su dirección en PRESENTE_SOURCE."
  PRESENTE_SOURCE=$(readlink -f "$PRESENTE_SOURCE")
}

node_platform() {
  case $(dpkg --print-architecture) in
    amd64) echo linux-x64 ;;
    arm64) echo linux-arm64 ;;
  esac
}

check_server() {
  [[ $EUID == 0 ]] || refuse "Run this again with sudo in front." "Ejecútalo de nuevo con sudo al principio."
  # Those named here have no package of Caddy.
  if [[ ! -d /run/systemd/system || ! -x /usr/bin/apt-get ]] || grep -qE 'CODENAME=(buster|bullseye|focal|jammy)' /etc/os-release; then
    refuse "This needs a server with Debian 12, Ubuntu 24.04 or later, and systemd. Choose Debian 13." \
      "Hace falta un servidor con Debian 12, Ubuntu 24.04 o posterior, y systemd. Elige Debian 13."
  fi
  [[ $(node_platform) ]] || refuse "This needs a 64-bit server, Intel, AMD or Arm." "Hace falta un servidor de 64 bits, Intel, AMD o Arm."
  if [[ -f $SETTINGS ]]; then check_settings; else check_unused; fi
}

check_unused() {
  if [[ -e $UNIT ]] || id presente &>/dev/null; then
    refuse "This server has a site that was installed by hand. Nothing was changed. docs/deploy.md says how to upgrade it." \
      "Este servidor tiene un sitio instalado a mano. No se cambió nada. docs/deploy.md explica cómo actualizarlo."
  fi
  # Ports 80, 443 and 3000, in the state of listening.
  if grep -qsE ':(0050|01BB|0BB8) 0+:0000 0A' /proc/net/tcp{,6} || [[ -e /etc/caddy/Caddyfile ]]; then
    refuse "Another website's program is on this server. Nothing was changed. Use a new server." \
      "Este servidor ya tiene el programa de otro sitio web. No se cambió nada. Usa un servidor nuevo."
  fi
}

check_settings() {
  grep -qxF "SITE_URL=https://$DOMAIN" "$SETTINGS" ||
    refuse "This server's site is not $DOMAIN. Check the spelling. To change the domain, first change SITE_URL in $SETTINGS." \
      "El sitio de este servidor no es $DOMAIN. Revisa cómo lo escribiste. Para cambiar de dominio, cambia primero SITE_URL en $SETTINGS."
  grep -qxF "DATABASE_URL=$DATABASE" "$SETTINGS" ||
    refuse "DATABASE_URL was changed in $SETTINGS, so an upgrade could not be undone. Nothing was changed." \
      "Se cambió DATABASE_URL en $SETTINGS, así que no se podría deshacer una actualización. No se cambió nada."
}

public_only() { grep -viE '^$|^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2[0-9]|3[01])|100\.(6[4-9]|[7-9][0-9]|1[01][0-9]|12[0-7]))\.|^f|^::' || true; }

# Prints the records to mend, given this server's addresses and the domain's, one a line.
dns_advice() {
  local own4 own6 found4 found6 address
  own4=$(public_only <<<"$1" | grep -v :) || true
  own6=$(grep : <<<"$1" | public_only) || true
  found4=$(grep -F . <<<"$2") || true
  found6=$(grep : <<<"$2") || true
  for address in $2; do
    public_only <<<"$1" | grep -xF "$address" >/dev/null && continue
    # A host may keep the public address on its router, where this server cannot see it.
    [[ $address != *:* && ! $own4 && $(public_only <<<"$address") ]] && continue
    printf '  Delete / Borra:  %-4s  %s  %s\n' "$([[ $address == *:* ]] && echo AAAA || echo A)" "$DOMAIN" "$address"
    found4=$(grep -vxF "$address" <<<"$found4") || true
    found6=$(grep -vxF "$address" <<<"$found6") || true
  done
  [[ $found4 || (! $own4 && $found6) ]] && return
  own4=${own4:-"(the IPv4 address on your host's page / la dirección IPv4 que muestra tu proveedor)"}
  echo "  Add / Agrega:    A     $DOMAIN  ${own4%%$'\n'*}"
  [[ $found6 || ! $own6 ]] || echo "  Add / Agrega:    AAAA  $DOMAIN  ${own6%%$'\n'*}"
}

# Not from /etc/hosts, where a server named after its domain finds itself. systemd-resolved passes that off as DNS.
domain_addresses() {
  local kind
  if systemctl is-active --quiet systemd-resolved; then
    for kind in A AAAA; do resolvectl query --synthesize=no --cache=no -t $kind "$DOMAIN" 2>/dev/null || true; done |
      awk '$2 == "IN" && $3 ~ /^A+$/ { print $4 }'
  else
    # "hosts" gives IPv6, if there is any.
    for kind in ahostsv4 hosts; do getent -s dns $kind "$DOMAIN." || true; done | cut -d' ' -f1
  fi
}

# Sets dns_faults.
check_dns() {
  dns_faults=$(dns_advice "$(hostname -I | tr ' ' '\n')" "$(domain_addresses | sort -u)")
  [[ $dns_faults ]] || return 0
  say "$DOMAIN does not point to this server yet. Where you bought the domain, open its DNS records and make these changes. There, the domain's own name is often written @." \
    "$DOMAIN todavía no apunta a este servidor. Donde compraste el dominio, abre sus registros DNS y haz estos cambios. Allí, el nombre del propio dominio suele escribirse @."
  say "$dns_faults"
  # With a code, nobody may be reading; and the records can only be made once the server exists.
  [[ $code_line || -e $CURRENT ]] ||
    refuse "Then wait ten minutes and run this again. Nothing was changed." "Luego espera diez minutos y ejecútalo de nuevo. No se cambió nada."
}

# --- The system

# write_file MODE FILE, whole or not at all. Ubuntu 26.04's `install` cannot replace a file from a pipe.
write_file() {
  mkdir -p "${2%/*}"
  (umask 077 && cat >"$2.new")
  chmod "$1" "$2.new"
  mv -f "$2.new" "$2"
}

as_postgres() { runuser -u postgres -- "$@"; }
as_site() { runuser -u presente -- env HOME="$SITE_HOME" "$@"; }
sql() { as_postgres psql -XAtq -v ON_ERROR_STOP=1 -c "$1"; }
drop_database() { as_postgres dropdb --if-exists --force "$1"; }
create_database() { as_postgres createdb --owner presente --template template0 --encoding UTF8 --locale C.UTF-8 "$1"; }

# A new server's own first update may hold apt's locks for minutes.
apt_install() {
  local try
  for try in {1..20}; do
    apt-get update && apt-get install -y --no-install-recommends --no-upgrade -o DPkg::Lock::Timeout=600 "$@" && return
    echo "Try $try failed."
    sleep 15
  done
  return 1
}

prepare_system() {
  say "Preparing the server. This takes a few minutes." "Preparando el servidor. Tarda unos minutos."
  # First, since this file is how a later run knows that the rest is its own.
  [[ -f $SETTINGS ]] || write_file 600 "$SETTINGS" <<END
# After a change: systemctl restart presente
SITE_URL=https://$DOMAIN
HOST=127.0.0.1
TRUST_PROXY=1
DATA_DIR=$SITE_HOME/data
DATABASE_URL=$DATABASE
END
  if [[ $code_line ]]; then
    sed -i -e '/^SETUP_CODE=/d' -e '$a'\\ "$SETTINGS"
    printf '%s\n' "$code_line" >>"$SETTINGS"
  fi
  id presente || useradd --system --user-group --home-dir "$SITE_HOME" --shell /usr/sbin/nologin presente
  install -d -o presente -g presente -m 700 "$SITE_HOME"
  chown root:presente "$SETTINGS"
  chmod 640 "$SETTINGS"

  # An install that was cut off leaves apt refusing to work.
  dpkg --configure -a || true
  apt_install ca-certificates caddy curl git postgresql unattended-upgrades
  systemctl enable --now postgresql
  [[ $(sql "SELECT 1 FROM pg_roles WHERE rolname = 'presente'") ]] || as_postgres createuser presente
  [[ $(sql "SELECT 1 FROM pg_database WHERE datname = 'presente'") ]] || create_database presente
  # PostgreSQL's log would quote the row that a query failed on.
  sql "ALTER ROLE presente SET log_error_verbosity = terse; ALTER ROLE presente SET log_min_error_statement = panic"
  if command -v ufw; then ufw allow 80,443/tcp; fi
  add_swap
}

# A build needs more than a small server has, and so does a rehearsal beside the running site.
add_swap() {
  local file=/var/presente.swap
  (($(awk '/^(Mem|Swap)Total/ { sum += $2 } END { print int(sum / 1024) }' /proc/meminfo) < 2800)) || return 0
  if systemd-detect-virt --container || grep -qF "$file" /proc/swaps; then return; fi
  if write_file 600 "$file" </dev/null && fallocate -l 3G "$file" && mkswap "$file" && swapon "$file"; then
    grep -qF "$file" /etc/fstab || echo "$file none swap sw,nofail 0 0" >>/etc/fstab
  else rm -f "$file"; fi
}

# A disk that filled would stop the running site's database.
check_room() {
  local needed
  needed=$((3000 + 4 * $(sql "SELECT pg_database_size('presente') / 1000000")))
  (($(df --output=avail -BMB "$SITE_HOME" | tr -dc 0-9) >= needed)) ||
    refuse "The disk needs $needed MB free. Give the server a larger disk, and run this again." \
      "El disco necesita $needed MB libres. Ponle un disco más grande al servidor y ejecútalo de nuevo."
}

# --- The new version, made beside the old one

# Each version has its own Node and npm: the makers' latest, checked against the sums that they publish with it.
provide_node() {
  local line name
  line=$(curl -fsSL --retry 3 --max-time 120 "$NODE_DIST/latest-v$NODE_MAJOR.x/SHASUMS256.txt" |
    grep -xE "[0-9a-f]{64}  node-v$NODE_MAJOR\.[0-9.]+-$(node_platform)\.tar\.gz")
  name=${line#*  }
  curl -fsSL --retry 3 --max-time 1800 -o "$WORK/$name" "$NODE_DIST/$(cut -d- -f2 <<<"$name")/$name"
  (cd "$WORK" && sha256sum --check <<<"$line")
  tar -xzf "$WORK/$name" -C "$new" --strip-components=1 --no-same-owner "${name%.tar.gz}"/{bin,lib}
  rm "$WORK/$name"
}

fetch_source() {
  local from=$PRESENTE_SOURCE
  if [[ $from == *://*gz ]]; then
    curl -fsSL --retry 3 -o "$WORK/source.tar.gz" "$from"
    from=$WORK/source.tar.gz
  fi
  mkdir "$WORK/source"
  if [[ $from == *://* ]]; then
    GIT_TERMINAL_PROMPT=0 git clone --depth 1 -- "$from" "$WORK/source"
  elif [[ -f $from ]]; then
    tar -xzf "$from" -C "$WORK/source"
  else
    # A checkout's packages and build may be stale, and its settings and data are another site's.
    local left_out=(--exclude=./{.git,.env,data})
    [[ ! -d $from/app ]] || left_out+=(--exclude=./{node_modules,.next})
    tar -c -C "$from" "${left_out[@]}" . | tar -x -C "$WORK/source"
  fi
  chown -R presente: "$WORK/source"
}

prepare_version() {
  local project
  new=$(mktemp -d "$VERSIONS/$(date -u +%Y%m%d-%H%M%S)-XXX")
  provide_node
  fetch_source
  # An archive may wrap everything in one folder.
  project=$WORK/source
  [[ -d $project/scripts ]] || project=$(echo "$project"/*)
  chmod 755 "$new"
  if [[ -d $project/app ]]; then
    say "Building the site. On a small server this can take an hour." "Preparando el sitio. En un servidor pequeño puede tardar una hora."
    # Node sizes its heap by the memory, without the swap. Prisma would download an engine that the site never runs.
    as_site HOME="$WORK" PATH="$new/bin:$PATH" NODE_OPTIONS=--max-old-space-size=2048 PRISMA_SCHEMA_ENGINE_BINARY=/bin/false \
      nice choom -n 1000 -- env -C "$project" node scripts/run.js package "$WORK/release"
    project=$WORK/release
  fi
  mv "$project" "$new/site"
  chown -R root: "$new"
  chmod -R u=rwX,go=rX "$new"
  ln -sfn "$SETTINGS" "$new/site/.env"
  unit_text >"$new/presente.service"
}

unit_text() {
  cat <<END
# Written by install.sh. Settings are in $SETTINGS.
[Unit]
Description=Presente
Wants=network-online.target
After=network-online.target postgresql.service
StartLimitIntervalSec=0

[Install]
WantedBy=multi-user.target

[Service]
User=presente
WorkingDirectory=$new/site
ExecStart=$new/bin/node scripts/run.js start
# Without it, malloc keeps the memory in which photos were resized.
Environment=MALLOC_MMAP_THRESHOLD_=1048576
Restart=always
RestartSec=5
KillMode=mixed
TimeoutStopSec=30
UMask=0077
NoNewPrivileges=true
PrivateDevices=true
PrivateTmp=true
ProtectHome=true
ProtectSystem=strict
StateDirectory=presente
StateDirectoryMode=0700
END
}

# Asks a unit's site for a path, from inside that unit's network.
ask() {
  nsenter --net --target "$(systemctl show --value -p MainPID "$1")" \
    curl -fsS --noproxy '*' --max-time 60 -o /dev/null "http://127.0.0.1:3000$2"
}

# Fails as soon as the site stops. A migration of many photos may take minutes.
start_and_wait() {
  local deadline=$((SECONDS + 900))
  systemctl daemon-reload
  systemctl restart "$1"
  until ask "$1" /api/health 2>/dev/null; do
    if [[ $(systemctl show --value -p SubState "$1") != running ]] || ((SECONDS > deadline)); then
      journalctl -u "$1" -n 40 -o cat --no-pager
      return 1
    fi
    sleep 0.5
  done
}

back_up() {
  say "Saving a backup, and trying the new version on a copy of the site." "Guardando una copia de seguridad y probando la versión nueva en una copia del sitio."
  as_site mkdir -p "$SITE_HOME/data/backups"
  # Named as the site's own are, so that it is deleted in its turn.
  presente-cli backup "data/backups/$(date -u +%FT%H%M%S.000Z)-before-upgrade.zip"
}

# The old site goes on serving. The copy has no network, so it cannot send the mail that is waiting.
rehearse() {
  create_database presente_rehearsal
  as_postgres pg_dump presente | as_postgres psql -Xq -v ON_ERROR_STOP=1 -o /dev/null presente_rehearsal
  cat "$new/presente.service" - >"$REHEARSAL_UNIT" <<END
Restart=no
PrivateNetwork=true
OOMScoreAdjust=1000
Environment=DATABASE_URL=${DATABASE//%/%%}_rehearsal DATA_DIR=$SITE_HOME/rehearsal
END
  start_and_wait presente-rehearsal
  local page
  for page in /en /es /en/admin; do ask presente-rehearsal "$page"; done
  end_rehearsal
}

end_rehearsal() {
  systemctl stop presente-rehearsal || true
  systemctl reset-failed presente-rehearsal || true
  rm -rf "$REHEARSAL_UNIT" "$SITE_HOME/rehearsal"
  drop_database presente_rehearsal
}

use_version() {
  install -m 644 "$1/presente.service" "$UNIT"
  ln -sfn "$1" "$CURRENT"
  sync
}

switch() {
  if [[ $old ]]; then
    drop_database presente_before
    switching=stopped
    systemctl stop presente
    as_postgres createdb --owner presente --template presente presente_before
  fi
  switching=started
  use_version "$new"
  systemctl enable presente
  start_and_wait presente
  switching='' old=$new
}

# The new version never answered, so the database as it was at the stop holds all that visitors sent.
switch_back() {
  systemctl stop presente
  if [[ ! $old ]]; then
    systemctl disable presente
    rm -f "$UNIT" "$CURRENT"
    return
  fi
  if [[ $switching == started ]]; then
    sql "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = 'presente'"
    # One transaction, so that there is never no database.
    sql "ALTER DATABASE presente RENAME TO presente_rehearsal; ALTER DATABASE presente_before RENAME TO presente" || return
  fi
  use_version "$old"
  start_and_wait presente
}

# --- HTTPS

caddyfile_text() {
  local other=www.$DOMAIN
  [[ $DOMAIN != www.* ]] || other=${DOMAIN#www.}
  cat <<END
# Written by install.sh, which replaces it at each upgrade.
{
	admin off
	acme_ca $ACME_CA
	servers {
		protocols h1 h2
	}
	# Only what concerns certificates. Caddy's other lines quote visitors' addresses, and the keys in mailed links.
	log {
		include tls.obtain tls.renew
	}
}

# At the first visit, so that HTTPS works as soon as the domain points here, however late that is.
(certificate) {
	tls {
		on_demand
	}
}

$DOMAIN {
	import certificate
	encode gzip
	reverse_proxy 127.0.0.1:3000 {
		# Visitors wait out a restart.
		lb_try_duration 15s
		transport http {
			# Less than the site's 65 s.
			keepalive 60s
			keepalive_idle_conns_per_host 256
		}
	}
	handle_errors {
		header Content-Type "text/html; charset=utf-8"
		header Cache-Control "private, no-store"
		respond \`<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Back soon · Volvemos pronto</title><body style="margin:4rem auto;padding:0 1.25rem;max-width:36rem;background:#faf6ee;color:#15233f;font:1.25rem/1.5 Georgia,serif"><p>The site is not available right now. Please try again in a moment.<p lang="es">El sitio no está disponible ahora. Inténtalo de nuevo en un momento.\` 503
	}
}

$other {
	import certificate
	redir https://$DOMAIN{uri} 308
}
END
}

set_up_caddy() {
  caddyfile_text >"$WORK/Caddyfile"
  HOME=$WORK caddy validate --adapter caddyfile --config "$WORK/Caddyfile"
  write_file 644 /etc/systemd/system/caddy.service.d/presente.conf <<<$'[Service]\nRestart=always\nRestartSec=5'
  systemctl daemon-reload
  systemctl enable --now caddy
  cmp -s "$WORK/Caddyfile" /etc/caddy/Caddyfile && return
  install -m 644 "$WORK/Caddyfile" /etc/caddy/Caddyfile
  systemctl restart caddy
}

write_cli() {
  write_file 755 /usr/local/bin/presente-cli <<END
#!/bin/sh
# The site's commands, as its own user. A file's name is taken from $SITE_HOME.
cd $CURRENT/site && exec /usr/sbin/runuser -u presente -- env -i PATH=/usr/bin INIT_CWD=$SITE_HOME $CURRENT/bin/node scripts/run.js cli "\$@"
END
}

# --- The end

report() {
  local link status=0
  if [[ $dns_faults ]]; then
    say "The site is installed. It will open at https://$DOMAIN once the DNS records above are in place." \
      "El sitio está instalado. Se abrirá en https://$DOMAIN cuando estén listos los registros DNS de arriba."
  elif curl -fsS --noproxy '*' --max-time 120 --resolve "$DOMAIN:443:127.0.0.1" "https://$DOMAIN/api/health"; then
    say "The site is running at https://$DOMAIN" "El sitio está funcionando en https://$DOMAIN"
  else
    journalctl -u caddy -n 20 -o cat --no-pager
    say "The site is installed, but has no HTTPS certificate yet. On your host's page, check that the domain has this server's address and that the firewall lets in ports 80 and 443. Then open https://$DOMAIN; there is no need to install again." \
      "El sitio está instalado, pero aún no tiene certificado HTTPS. En la página de tu proveedor, revisa que el dominio tenga la dirección de este servidor y que el firewall deje entrar los puertos 80 y 443. Luego abre https://$DOMAIN; no hace falta instalar de nuevo."
    status=3
  fi
  [[ $(as_postgres psql -XAtc 'SELECT count(*) FROM "User"' presente) == 0 ]] || finish $status
  if [[ $code_line ]]; then
    # Not the link, since a host keeps the output of user data where others may read it.
    say "To create the owner's account, open https://$DOMAIN/admin and type your SETUP_CODE." \
      "Para crear la cuenta principal, abre https://$DOMAIN/admin y escribe tu SETUP_CODE."
  else
    journalctl --sync
    link=$(journalctl -u presente -o cat --no-pager | grep -F "https://$DOMAIN/create_my_account?" | tail -n 1)
    say "Open this link within 7 days to create the owner's account. Show it to nobody." \
      "Abre este enlace antes de 7 días para crear la cuenta principal. No se lo muestres a nadie."
    printf '\n%s\n\n' "$link" >&3
  fi
  finish $status
}

clean_up() {
  local folder
  end_rehearsal
  drop_database presente_before
  rm -rf "$WORK"
  for folder in "$VERSIONS"/2*; do [[ $folder -ef $CURRENT ]] || rm -rf "$folder"; done
}

on_exit() {
  local status=$?
  set +e
  trap '' INT TERM
  if [[ $switching ]] && ! switch_back; then
    say "The upgrade failed, and the site did not start again. Its backup is in $SITE_HOME/data/backups. Show $LOG to someone who can help." \
      "La actualización falló y el sitio no volvió a arrancar. Su copia de seguridad está en $SITE_HOME/data/backups. Muéstrale $LOG a alguien que pueda ayudarte."
    exit 1
  fi
  clean_up
  [[ ${told:-} ]] && exit $status
  if [[ $old && $old != "$new" ]]; then
    say "The upgrade failed. The site keeps the version that it had, and nothing was lost. The reason is in $LOG." \
      "La actualización falló. El sitio conserva la versión que tenía y no se perdió nada. El motivo está en $LOG."
  else
    say "The installation did not finish. It is safe to run it again. The reason is in $LOG." \
      "La instalación no terminó. Puedes ejecutarla de nuevo sin riesgo. El motivo está en $LOG."
  fi
  exit 1
}

main() {
  export LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1 PATH=${PATH:+$PATH:}/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
  umask 022
  exec 3>&1 4>/dev/null </dev/null
  DOMAIN=${1:-$DOMAIN}
  read_domain
  read_setup_code
  check_source
  check_server
  check_dns

  exec 5>/run/presente-install.lock
  flock -n 5 || refuse "The installation is already running. Wait for it to end." "La instalación ya está en marcha. Espera a que termine."
  (umask 077 && date >>"$LOG")
  exec 4>>"$LOG" >&4 2>&4
  cd /
  [[ ! -e $CURRENT ]] || old=$(readlink -f "$CURRENT")
  # A phone's connection may drop halfway.
  trap '' HUP PIPE
  trap 'exit 1' INT TERM
  trap on_exit EXIT

  prepare_system
  clean_up
  check_room
  install -d "$VERSIONS"
  mkdir -m 700 "$WORK"
  chown presente: "$WORK"
  prepare_version
  if [[ $old ]]; then
    back_up
    rehearse
  fi
  set_up_caddy
  write_cli
  switch
  report
}

# The tests load this file for its functions.
if ! (return 0 2>/dev/null); then main "$@"; fi
