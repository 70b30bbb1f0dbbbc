#include "tools/cli/bridge_trust.hpp"

#include <fmt/core.h>

#include <fstream>
#include <iomanip>
#include <stdexcept>

#include "client/storage/folders.hpp"

namespace gomoku::cli {

BridgeTrust::BridgeTrust(const client::Link& link, bool has_secrets)
    : file_(client::data_folder() / "bridge" / client::address_of(link)),
      // Anyone on this machine can take a loopback port, and a tunnel leads off it.
      target_{.host = link.host,
              .port = link.port,
              .required_fingerprint = link.fingerprint,
              .tls_on_loopback = has_secrets},
      has_secrets_(has_secrets) {
    if (std::error_code error; !std::filesystem::exists(file_, error)) return;
    // A damaged file matches no certificate, rather than every one.
    if (!(std::ifstream(file_) >> std::setw(80) >> target_.known_certificate))
        target_.known_certificate = "unreadable";
}

void BridgeTrust::remember(const client::net::Up& up) {
    if (up.certificate == target_.known_certificate) return;
    client::make_private_folder(client::data_folder());
    client::make_private_folder(file_.parent_path());
    if (!client::save_private_file(file_, up.certificate + "\n")) {
        target_.known_certificate = up.certificate;
    } else if (has_secrets_ && target_.required_fingerprint.empty() &&
               up.certificate != client::net::by_authority) {
        throw std::runtime_error(fmt::format(
            "cannot write {}, so no password was sent; if this is the right server, end the link with #fp={}",
            file_.string(), up.certificate));
    }
}

}  // namespace gomoku::cli
