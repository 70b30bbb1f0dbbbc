#include "tools/cli/bridge_trust.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <stdexcept>

#include "client/storage/folders.hpp"

namespace gomoku::cli {
namespace {

std::filesystem::path certificate_file(const client::Link& link) {
    std::string name = client::address_of(link);
    std::ranges::replace(name, '/', '+');
    return client::data_folder() / "bridge" / name;
}

std::string certificate_in(const std::filesystem::path& file) {
    if (std::error_code error; !std::filesystem::exists(file, error)) return {};
    std::string certificate;
    // A damaged file matches no certificate, rather than every one.
    return std::ifstream(file) >> std::setw(80) >> certificate ? certificate : "unreadable";
}

}  // namespace

BridgeTrust::BridgeTrust(const client::Link& link, client::net::Certainty certainty, bool has_secrets)
    : file_(certificate_file(link)),
      remembered_(certificate_in(file_)),
      target_(client::net::target_for(link, remembered_, certainty)),
      has_secrets_(has_secrets) {
    // Anyone on this machine can take a loopback port, and a tunnel leads off it.
    if (has_secrets) target_.tls_on_loopback = true;
}

bool BridgeTrust::has_met(const client::Link& link) {
    return !certificate_in(certificate_file(link)).empty();
}

void BridgeTrust::remember(const client::net::Up& up) {
    if (up.certificate == remembered_) return;
    client::make_private_folder(client::data_folder());
    client::make_private_folder(file_.parent_path());
    if (!client::save_private_file(file_, up.certificate + "\n")) {
        remembered_ = up.certificate;
    } else if (has_secrets_ && target_.required_fingerprint.empty() &&
               up.certificate != client::net::by_authority) {
        throw std::runtime_error(fmt::format(
            "cannot write {}, so no password was sent; if this is the right server, end the link with #fp={}",
            file_.string(), up.certificate));
    }
}

}  // namespace gomoku::cli
