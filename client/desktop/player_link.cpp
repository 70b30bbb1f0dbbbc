#include "client/desktop/player_link.hpp"

namespace gomoku::client {
namespace {

net::Target target_of(const Link& server, const Keyring& keyring) {
    net::Target target{server.host, server.port, server.fingerprint};
    const auto known = keyring.certificates.find(address_of(server));
    if (known != keyring.certificates.end()) target.known_certificate = known->second;
    return target;
}

}  // namespace

PlayerLink::PlayerLink(Session& session, Keyring& keyring, const Link& server, const std::string& own_server)
    : session_(session),
      keyring_(keyring),
      address_(address_of(server)),
      remote_(own_server.empty()),
      tokens_(keyring, remote_ ? address_ : own_server),
      link_(session, target_of(server, keyring), [this](const net::Up& up) { on_up(up); }) {
    if (remote_) tokens_.expect(server.fingerprint);
    session.listen(*this);
}

/// A server with a certificate of its own is known by that: its seats outlast a change of address, and an
/// impostor at the same address gets no token.
void PlayerLink::on_up(const net::Up& up) {
    plain_ = remote_ && up.certificate.empty();
    if (remote_ && !plain_) {
        keyring_.certificates[address_] = up.certificate;
        tokens_.recognise(up.certificate == net::by_authority ? address_ : up.certificate);
        tokens_.expect("");
    }
    session_.account().use_token(tokens_.offer());
}

void PlayerLink::on_token() {
    const Account& account = session_.account();
    if (remote_) keyring_.recent_address = address_;
    if (!account.identity().token) return;
    // The server may know the player by an earlier token, which only a new link can offer.
    if (!tokens_.keep(*account.identity().token, plain_ ? account.welcome()->fingerprint.value_or("") : ""))
        session_.abandon_link();
}

void PlayerLink::on_halted() {
    if (session_.login().dismissal() == proto::Dismissal::LoggedOut) tokens_.drop();
}

}  // namespace gomoku::client
