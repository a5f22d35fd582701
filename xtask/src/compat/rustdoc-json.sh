#!/bin/sh
# rustdoc as cargo-semver-checks needs it.

# These are not API.
case $CARGO_CRATE_NAME in wildsum | probe) exit ;; esac

# JSON output is unstable, and allowing that for all of cargo would build most dependencies again.
RUSTC_BOOTSTRAP=1 exec rustdoc "$@" -Z unstable-options --output-format json \
  --document-private-items --document-hidden-items --cap-lints allow
