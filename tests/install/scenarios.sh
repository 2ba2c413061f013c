#!/usr/bin/env bash
# What trial.sh does on each new server.
set -euo pipefail
# shellcheck source=tests/install/outside.sh
source /trial/outside.sh

ACCOUNT='"email": "rosa@example.org", "username": "rosa-prueba", "password": "vela río colina 77"'
CURRENT=/opt/presente-site/current

fail() {
  echo "FAILED: $1"
  tail -n 60 /var/log/presente-install.log || true
  journalctl -u presente -u caddy -n 40 -o cat --no-pager
  exit 1
}
trap 'fail "line $LINENO"' ERR
set -E

has() { if [[ $2 == *"$3"* ]]; then echo "ok: $1"; else fail "$1: no \"$3\" in: ${2:0:2000}"; fi; }
lacks() { if [[ $2 != *"$3"* ]]; then echo "ok: $1"; else fail "$1: found \"$3\""; fi; }
sql() { runuser -u postgres -- psql -XAtc "$1" presente; }

# install_from SOURCE sets $said, which ends with the exit code.
install_from() {
  local status=0 began=$SECONDS
  said=$(PRESENTE_SOURCE=$1 /trial/install.sh "$DOMAIN" 2>&1) || status=$?
  said+=$'\n'"exit $status"
  echo "$said, after $((SECONDS - began)) s" | sed 's/^/    | /'
}

# A reader who comes five times a second during an upgrade. Sets $statuses.
upgrade_from() {
  while :; do
    browse6 -o /dev/null -w '%{http_code} %{time_total}\n' "https://$DOMAIN/es" 2>/dev/null || true
    sleep 0.2
  done >/trial/reader &
  install_from "$1"
  kill $!
  statuses="[$(cut -d' ' -f1 /trial/reader | sort -u | xargs)]"
  echo "    $(wc -l </trial/reader) reads got $statuses; the slowest took $(cut -d' ' -f2 /trial/reader | sort -n | tail -n 1) s"
}

# next_version NAME SQL [CONDITION]: the installed version with a migration, which then dies if CONDITION holds.
next_version() {
  rm -rf /srv/next
  cp -a "$CURRENT/site" /srv/next
  install -D -m 644 /dev/stdin "/srv/next/prisma/migrations/$1/migration.sql" <<<"$2"
  [[ ${3:-} ]] || return 0
  mv /srv/next/scripts/{run,real}.js
  cat >/srv/next/scripts/run.js <<END
import { execSync } from "node:child_process";
if ($3) {
  execSync(process.execPath + " scripts/real.js cli invite next@example.org");
  console.log("Migrated to", execSync('psql -Atc "SELECT max(migration_name) FROM _prisma_migrations" \$DATABASE_URL', { env: { DATABASE_URL: "presente", ...process.env } }) + "");
  process.exit(1);
}
await import("./real.js");
END
}

post_message() {
  post /api/messages/support "\"firstName\": \"Ana\", \"lastName\": \"Prueba\", \"email\": \"ana@example.org\", \"anon\": false, \"message\": \"$1\""
}

open_link_in() {
  [[ $1 =~ id=([^&]+)\&email=\&key=([^[:space:]]+) ]]
  has "the link makes the owner" "$(post /api/auth/create_account "$ACCOUNT, \"id\": \"${BASH_REMATCH[1]}\", \"key\": \"${BASH_REMATCH[2]}\"")" true
}

sign_in_and_post() {
  has "the owner signs in" "$(post /api/auth/login "$ACCOUNT" && get /api/auth/is_logged_in)" '"role":"owner"'
  has "a post without the captcha is refused" "$(browse --json '{"firstName": "A", "lastName": "B", "email": "a@example.org", "anon": false, "message": "Hola"}' "https://$DOMAIN/api/messages/support")" '"token"'
  has "a message is posted" "$(post_message 'Siempre contigo, corazón')" message_id
}

still_whole() { has "the sign-in and the message are still there" "$(get /api/messages/support)" 'Siempre contigo, corazón'; }

refusals() {
  install_from /srv/source
  has "the A record is named" "$said" "A     $DOMAIN  ${SERVER[0]}"
  lacks "/etc/hosts is not taken for DNS" "$said" 127.0.1.1
  has "the AAAA record is named" "$said" "AAAA  $DOMAIN  ${SERVER[1]}"
  point_domain_here
  dns add-aaaa "$DOMAIN" 2001:db8::99
  install_from /srv/source
  has "a stray record is named" "$said" "Borra:  AAAA  $DOMAIN  2001:db8::99"
  dns clear-aaaa "$DOMAIN"
  dns add-aaaa "$DOMAIN" "${SERVER[1]}"
  lacks "a refusal changes nothing" "$(ls /etc /opt /var/log)" presente
}

failed_upgrades() {
  local version damage='ALTER TABLE "User" RENAME TO "Gone";'
  version=$(readlink "$CURRENT")
  kept() {
    has "the failure is told" "$said" $'nothing was lost'
    has "the old version runs" "$(readlink "$CURRENT") $(systemctl is-active presente)" "$version active"
    has "its database is as it was" "$(sql "SELECT to_regclass('\"Gone\"') IS NULL")" t
    still_whole
  }
  next_version 99990101000000_pages "$damage ALTER TABLE \"Picture\" RENAME TO \"Lost\";"
  upgrade_from /srv/next
  kept
  has "no reader noticed a version that cannot draw its pages" "$statuses" "[200]"

  next_version 99990101000000_real 'CREATE TABLE "Gone" (id int); DELETE FROM "SignIn";' '!process.env.DATABASE_URL?.endsWith("rehearsal")'
  upgrade_from /srv/next
  has "this one passed its rehearsal, migrated the real database and died" "$(journalctl -u presente -o cat)" "Migrated to 99990101000000_real"
  kept

  next_version 99990101000000_cut 'CREATE TABLE "Gone" (id int);'
  PRESENTE_SOURCE=/srv/next /trial/install.sh "$DOMAIN" >/trial/said &
  while [[ $(readlink "$CURRENT") == "$version" ]] && kill -0 $!; do sleep 0.1; done
  kill $!
  wait $! || true
  echo "An upgrade is interrupted as it switches."
  said=$(</trial/said)
  kept
}

private_logs() {
  local page="https://$DOMAIN/en/withdraw?key=MAILEDKEY" logs
  browse -o /dev/null "$page"
  browse6 -o /dev/null "${page/https/http}"
  browse -o /dev/null --tls-max 1.1 "$page" 2>/dev/null || true
  browse -o /dev/null "http://${SERVER[0]}/?key=MAILEDKEY"
  systemctl stop presente
  has "a stopped site apologizes" "$(browse6 -w '%{http_code}' -e "$page" "$page")" 'en un momento.503'
  systemctl start presente
  logs=$(journalctl --sync && journalctl -o cat && find /var/log -type f -not -path '*/journal/*' -exec cat {} + | tr -d '\0')
  for secret in MAILEDKEY "${VISITOR[@]}"; do lacks "no log holds $secret" "$logs" "$secret"; done
}

terminal() {
  refusals
  install_from /srv/source
  has "the site is installed" "$said" "exit 0"
  open_link_in "$said"
  sign_in_and_post
  has "IPv6 works" "$(browse6 "https://$DOMAIN/es")" 'lang="es"'
  has "HTTP leads to HTTPS" "$(browse -o /dev/null -w '%{redirect_url}' "http://$DOMAIN/es")" "https://$DOMAIN/es"
  has "a share card is drawn" "$(browse -o /dev/null -w '%{content_type}' "$(get /en | grep -oP 'og:image" content="\K[^"]+')")" image/
  has "security updates are automatic" "$(apt-config dump APT::Periodic::Unattended-Upgrade)" '"1"'
  has "only Caddy faces the world" "[$(ss -Hltn | awk '$4 !~ /^(127|\[::1\])/ { print $4 }' | sort | xargs)]" '[*:443 *:80]'

  next_version 99980101000000_good 'CREATE TABLE "Added" (id int);'
  tar -C /srv -c next | gzip -1 >/srv/next.tar.gz
  upgrade_from /srv/next.tar.gz
  has "the upgrade passes" "$said" "exit 0"
  lacks "it prints no owner's link" "$said" key=
  has "it migrated" "$(sql 'SELECT count(*) FROM "Added"')" 0
  has "it backed up first" "$(ls /var/lib/presente/data/backups)" before-upgrade.zip
  still_whole

  failed_upgrades
  has "no copy is left" "[$(sql "SELECT datname FROM pg_database WHERE datname LIKE 'presente%'") $(find /opt/presente-site -mindepth 1 -maxdepth 1 | wc -l)]" "[presente 2]"
  has "a backup is restored" "$(presente-cli backup site.zip && presente-cli restore site.zip --replace)" "is restored"
  has "the owner signs in again" "$(post /api/auth/login "$ACCOUNT")" true
  has "another name gets no certificate" "$(browse https://other.example 2>&1 || true)" "(35)"
  has "www leads to the site" "$(browse -o /dev/null -w '%{redirect_url}' "https://www.$DOMAIN/es?key=MAILEDKEY")" "https://$DOMAIN/es?"
  has "Caddy logs its certificates" "$(journalctl -u caddy -o cat)" "certificate obtained successfully"
  private_logs
}

user-data() {
  local code="la vela d'Ana #7, río"
  sed "s/^DOMAIN=.*/DOMAIN=$DOMAIN/; s/^SETUP_CODE=.*/SETUP_CODE=\"$code\"/; s|^PRESENTE_SOURCE=.*|PRESENTE_SOURCE=/srv/source|" /trial/install.sh |
    install /dev/stdin /var/lib/user-data
  # As cloud-init runs it: from a service, with no HOME and no terminal.
  systemd-run --quiet --wait --unit user-data -E ACME_CA -E NODE_DIST -E npm_config_cache -E npm_config_offline /var/lib/user-data
  journalctl -t user-data -o cat | sed 's/^/    | /'
  lacks "the output holds no key" "$(journalctl -u user-data -o cat)" key=
  has "there is no certificate before the domain points here" "$(browse --max-time 5 "https://$DOMAIN" 2>&1 || true)" "curl: ("
  point_domain_here
  # After that failed attempt, Caddy waits a minute.
  has "there is one soon after" "$(browse --retry 3 --retry-all-errors "https://$DOMAIN/api/health")" true
  has "the code makes the owner" "$(post /api/auth/claim "$ACCOUNT, \"code\": \"$code\"")" true
  sign_in_and_post
}

# Runs the Nth block of lines in docs/going-live.md, filled in as it says.
paste_lines() {
  awk -v wanted="$1" '/^```/ { inside = /sh$/ && ++count == wanted; next } inside' /trial/going-live.md |
    sed "s/example.org/$DOMAIN/; s|ADDRESS|/srv/published|; s/SETUP_CODE=\"\"/SETUP_CODE=\"$2\"/" >/trial/pasted
  local began=$SECONDS
  sh /trial/pasted 2>&1 | tail -n 12 | sed 's/^/    | /'
  echo "    after $((SECONDS - began)) s"
}

guide() {
  local code='vela puente colina rio' before
  use_resolved
  has "this resolver answers from /etc/hosts" "$(getent -s dns ahostsv4 "$DOMAIN.")" 127.0.1.1
  refusals
  paste_lines 1 "$code"
  has "the code makes the owner" "$(post /api/auth/claim "$ACCOUNT, \"code\": \"$code\"")" true
  sign_in_and_post
  has "a share card is drawn" "$(browse -o /dev/null -w '%{content_type}' "$(get /en | grep -oP 'og:image" content="\K[^"]+')")" image/
  has "the system has no Node" "[$(command -v node npm || true)]" "[]"

  before=$(readlink "$CURRENT")
  install -D -m 644 /dev/stdin /srv/published/prisma/migrations/99980101000000_good/migration.sql <<<'CREATE TABLE "Added" (id int);'
  git -C /srv/published add .
  git -C /srv/published -c user.name=Trial -c user.email=trial@example.org commit --quiet -m "Add a table"
  paste_lines 2 ''
  has "the upgrade migrated" "$(sql 'SELECT count(*) FROM "Added"')" 0
  has "it runs on its own Node" "$(readlink "/proc/$(systemctl show --value -p MainPID presente)/exe")" "$(readlink "$CURRENT")/bin/node"
  lacks "the earlier Node is gone" "$(echo /opt/presente-site/*)" "$before"
  still_whole
}

# As docs/deploy.md has it. This needs a system whose own Node will do.
by-hand() {
  point_domain_here
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends nodejs postgresql nginx python3-certbot-nginx >/trial/apt.log
  useradd --system --create-home --home-dir /var/lib/presente presente
  runuser -u postgres -- createuser presente
  runuser -u postgres -- createdb --owner presente --template template0 --encoding UTF8 --locale C.UTF-8 presente
  cp -a /srv/source /opt/presente
  printf '%s\n' "SITE_URL=https://$DOMAIN" HOST=127.0.0.1 TRUST_PROXY=1 \
    'DATABASE_URL=postgresql://presente@%2Fvar%2Frun%2Fpostgresql/presente' >/opt/presente/.env
  chown -R presente: /opt/presente
  cp /trial/presente.service /etc/systemd/system/
  systemctl enable --quiet --now presente
  sed "s/example.org/$DOMAIN/" /trial/nginx.conf >/etc/nginx/conf.d/presente.conf
  systemctl reload nginx
  certbot --nginx --quiet --agree-tos --register-unsafely-without-email --server "$ACME_CA" -d "$DOMAIN"
  has "IPv6 works" "$(browse6 --retry 9 --retry-all-errors "https://$DOMAIN/es" 2>&1)" 'lang="es"'
  open_link_in "$(journalctl -u presente -o cat)"
  sign_in_and_post
  install_from /srv/source
  has "the installer leaves this site alone" "$said" "installed by hand"
  still_whole
  private_logs
}

rebooted() {
  browse -o /dev/null --retry 9 "https://$DOMAIN/es" 2>/dev/null
  still_whole
  echo "    Memory of all the server's processes: $(cat /proc/[0-9]*/smaps_rollup 2>/dev/null | awk '/^Pss:/ { sum += $2 } END { print int(sum / 1024) }') MB"
}

cd /
echo "== $1"
start_network
[[ $1 == rebooted ]] || start_authority
"$1"
