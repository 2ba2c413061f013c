# shellcheck shell=bash
# The world around a trial's server, all on that server: its addresses, DNS, a certificate authority, Node's
# downloads and a visitor.

DOMAIN=familia.example
SERVER=(198.51.100.10 2001:db8::10)
VISITOR=(198.51.100.77 2001:db8::77)
export ACME_CA=https://localhost:14000/dir NODE_DIST=https://localhost:14443/dist
export npm_config_cache=/var/cache/npm npm_config_offline=true

start_network() {
  ip link add eth0 type veth peer name eth1
  ip link set eth0 up
  ip link set eth1 up
  ip address add "${SERVER[0]}/24" dev eth0
  ip address add "${SERVER[1]}/64" dev eth0 nodad
  for address in "${VISITOR[@]}"; do ip address add "$address" dev lo; done
  [[ -L /etc/resolv.conf ]] || echo 'nameserver 127.0.0.1' >/etc/resolv.conf
  # As on a server that its host named after the domain.
  printf '127.0.0.1 localhost\n127.0.1.1 %s\n' "$DOMAIN" >/etc/hosts
  systemd-run --quiet pebble-challtestsrv -dns01 127.0.0.1:53 -http01 '' -https01 '' -tlsalpn01 '' \
    -management 127.0.0.1:8055 -defaultIPv4 '' -defaultIPv6 ''
}

start_authority() {
  openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost \
    -keyout /trial/key.pem -out /usr/local/share/ca-certificates/pebble.crt 2>/dev/null
  cat >/trial/pebble.json <<END
{"pebble": {"listenAddress": "127.0.0.1:14000", "managementListenAddress": "127.0.0.1:15000", "httpPort": 80, "tlsPort": 443,
  "certificate": "/usr/local/share/ca-certificates/pebble.crt", "privateKey": "/trial/key.pem"}}
END
  systemd-run --quiet -E PEBBLE_VA_NOSLEEP=1 -E PEBBLE_WFE_NONCEREJECT=0 pebble -config /trial/pebble.json -dnsserver 127.0.0.1:53
  curl -fs --retry 10 --retry-connrefused --cacert /usr/local/share/ca-certificates/pebble.crt \
    -o /usr/local/share/ca-certificates/pebble-root.crt https://localhost:15000/roots/0
  update-ca-certificates &>/dev/null
  systemd-run --quiet --working-directory /srv openssl s_server -quiet -WWW -accept 127.0.0.1:14443 \
    -cert /usr/local/share/ca-certificates/pebble.crt -key /trial/key.pem
}

# As on Ubuntu, where DNS answers from /etc/hosts too.
use_resolved() {
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends systemd-resolved &>/trial/apt.log
  echo DNS=127.0.0.1 >>/etc/systemd/resolved.conf
  systemctl restart systemd-resolved
  ln -sf /run/systemd/resolve/stub-resolv.conf /etc/resolv.conf
}

# dns add-a|add-aaaa|clear-a|clear-aaaa NAME [ADDRESS]
dns() { curl -fsS -d "{\"host\": \"$2\", \"addresses\": [\"${3:-}\"]}" "http://127.0.0.1:8055/$1"; }

point_domain_here() {
  dns add-a "$DOMAIN" "${SERVER[0]}"
  dns add-aaaa "$DOMAIN" "${SERVER[1]}"
  dns add-a "www.$DOMAIN" "${SERVER[0]}"
}

browse() { curl -sS --max-time 60 --interface "${VISITOR[0]}" --connect-to "::${SERVER[0]}:" -b /trial/cookies -c /trial/cookies "$@"; }
browse6() { curl -sS --max-time 60 --interface "${VISITOR[1]}" --connect-to "::[${SERVER[1]}]:" "$@"; }
get() { browse --fail-with-body "https://$DOMAIN$1"; }

# post PATH FIELDS, with a solved captcha
post() {
  local token
  token=$(get /api/captcha | PATH=/opt/presente-site/current/bin:$PATH node /trial/captcha-token.mjs)
  browse --fail-with-body -H "Origin: https://$DOMAIN" --json "{$2, \"token\": \"$token\"}" "https://$DOMAIN$1"
}
