#!/bin/sh
# Installs Debian packages for their programs alone: no service is started. Run as root.
set -eu
export DEBIAN_FRONTEND=noninteractive

# Packages ask this program before they start a service, and 101 means no.
policy=/usr/sbin/policy-rc.d
if [ ! -e "$policy" ]; then
  trap 'rm -f "$policy"' EXIT
  trap 'exit 1' HUP INT TERM
  printf '#!/bin/sh\nexit 101\n' >"$policy"
  chmod 755 "$policy"
fi

apt-get update -qq
apt-get install -y -qq --no-install-recommends "$@"
