#include <nss.h>

namespace {

/// The host's nsswitch.conf may name modules that were built for another C library. These two are inside
/// ours.
[[gnu::constructor]] void use_builtin_lookup() {
    __nss_configure_lookup("hosts", "files dns");
}

}  // namespace
