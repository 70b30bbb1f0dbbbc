#include "client/session/client.hpp"

namespace gomoku::client {

Client::Client(const Options& options, const KeySource& keys, GameStore& store, ClientListener& listener)
    : shared_(options.shared),
      store_(store),
      listener_(listener),
      session_({options.name}, keys),
      recorder_(store, options.second_name.has_value()),
      open_games_(session_, store, options.shared,
                  [this](const Notice& notice) { listener_.on_notice(notice); }) {
    session_.listen(*this);
    if (!options.second_name) return;
    second_ = std::make_unique<SecondPlayer>(Identity{*options.second_name}, keys);
    second_->session().listen(second_notices_);
}

std::vector<Session*> Client::sessions() {
    std::vector<Session*> all{&session_};
    if (second_) all.push_back(&second_->session());
    return all;
}

void Client::tick(Millis now) {
    // An opponent who has left the table may be opening another game.
    const bool needs_lobby = table_ == nullptr || departed_opponent() != nullptr;
    session_.lobby().watch(shared_ && needs_lobby && !session_.login().halted());
    if (view() == nullptr) return;
    for (const Cue cue : cues_.look(*view(), session().account().player().id, at_one_screen(), now))
        listener_.on_cue(cue);
}

bool Client::second_has_the_turn() const {
    return second_ && table_ != nullptr && second_->has_the_turn(*table_);
}

Session& Client::session() {
    return second_has_the_turn() ? second_->session() : session_;
}

Room* Client::table() const {
    return second_has_the_turn() ? second_->room() : table_;
}

const RoomView* Client::view() const {
    const Room* room = table();
    return room != nullptr && room->view() ? &*room->view() : nullptr;
}

bool Client::online() const {
    const Room* room = table();
    return room == nullptr || room->refusal() ? session_.login().greeted() : room->online();
}

void Client::create_room(proto::Settings settings) {
    leave_table();
    session_.pairing().withdraw();
    settings.one_screen = at_one_screen();
    table_ = &session_.rooms().create(std::move(settings));
}

void Client::take_seat(std::string code) {
    leave_table();
    session_.pairing().withdraw();
    table_ = &session_.rooms().join(std::move(code));
}

void Client::watch_room(std::string code) {
    leave_table();
    table_ = &session_.rooms().join(std::move(code), true);
}

void Client::leave_table() {
    if (table_ == nullptr) return;
    open_games_.on_leaving(*table_);
    session_.rooms().leave(*std::exchange(table_, nullptr));
    if (second_) second_->leave_room();
    cues_ = {};
    open_games_.update_followed();
}

void Client::play_offered_bot() {
    const auto& search = session_.pairing().search();
    if (!search || !search->offered_bot) return;
    proto::Settings settings = search->settings;
    settings.bot = search->offered_bot;
    settings.rated = false;
    create_room(std::move(settings));
}

std::optional<EntryProblem> Client::entry_problem() const {
    if (view() != nullptr && view()->is_closed()) return EntryProblem::RoomClosed;
    if (table_ == nullptr || !table_->refusal()) return std::nullopt;
    const proto::ErrorCode code = *table_->refusal();
    if (table_->removed()) return EntryProblem::Removed;
    if (table_->gave_up_waiting()) return EntryProblem::OpponentStayedAway;
    if (code == proto::ErrorCode::NoSuchRoom && store_.is_on_another_server(table_->code()))
        return EntryProblem::AnotherServer;
    if (const auto closure = open_games_.closure_of(table_->code());
        closure && code == proto::ErrorCode::NoSuchRoom) {
        if (closure == OpenGames::Closure::Fetching) return std::nullopt;
        return closure == OpenGames::Closure::GameKept ? EntryProblem::GameClosed : EntryProblem::RoomClosed;
    }
    if (code == proto::ErrorCode::RoomFull && open_games_.has_game_in(table_->code()))
        return EntryProblem::SeatIsAnothers;
    if (code == proto::ErrorCode::NotAllowed) return EntryProblem::Barred;
    return code == proto::ErrorCode::RoomFull && !table_->code().empty() ? EntryProblem::Full
                                                                         : EntryProblem::Other;
}

bool Client::is_playing() const {
    return view() != nullptr && view()->seat() && view()->turn() != nullptr;
}

bool Client::is_awaited() const {
    return !at_one_screen() && view() != nullptr && view()->my_turn();
}

/// At one screen it is the last stone that goes, and that is the waiting player's.
Room* Client::takeback_asker() const {
    return second_ && second_->room() != nullptr && !second_has_the_turn() ? second_->room() : table_;
}

TableActions Client::actions() const {
    return view() != nullptr ? actions_in(*view(), *takeback_asker()->view()) : TableActions{};
}

void Client::ask_for_takeback() {
    if (Room* asker = takeback_asker()) asker->offer(proto::OfferKind::Takeback);
}

const proto::PlayerInfo* Client::departed_opponent() const {
    if (view() == nullptr || !view()->seat()) return nullptr;
    const auto& departed = view()->departed(1 - *view()->seat());
    return departed ? &*departed->player : nullptr;
}

const proto::RoomEntry* Client::opponents_next_game() const {
    const proto::PlayerInfo* opponent = departed_opponent();
    return opponent != nullptr && online() ? session_.lobby().room_where_waiting(opponent->id) : nullptr;
}

const std::vector<proto::ChatLine>& Client::chat() const {
    return view() != nullptr ? view()->snapshot().chat : session_.lobby().chat();
}

std::vector<std::string> Client::chat_on_its_way() const {
    return view() != nullptr ? table()->chat_on_its_way() : session_.lobby().chat_on_its_way();
}

bool Client::say(std::string_view text) {
    return view() != nullptr ? table()->say(text) : session_.lobby().say(text);
}

Readers Client::readers() const {
    const RoomView* room = view();
    if (room == nullptr) return Readers::Lobby;
    if (!room->seat()) return room->turn() != nullptr ? Readers::SpectatorsThenPlayers : Readers::WholeRoom;
    if (shared_ && !session_.account().welcome()->private_chat) return Readers::WholeRoom;
    if (!room->snapshot().game) return Readers::FutureOpponent;
    const auto& opponent = room->snapshot().seats[1 - *room->seat()];
    return opponent && opponent->player && !at_one_screen() ? Readers::Opponent : Readers::Nobody;
}

void Client::log_in(std::string name, std::string password, Login::OnLogin done) {
    if (session_.login().greeted() && !session_.account().player().account &&
        open_games_.sits_in_a_live_game())
        return done({LoginResult::Kind::WouldLoseSeat});
    session_.login().log_in(std::move(name), std::move(password), std::move(done));
}

void Client::on_notice(const Notice& notice) {
    if (second_ && std::holds_alternative<notice::Refused>(notice)) second_->on_refusal();
    listener_.on_notice(notice);
}

void Client::on_welcome() {
    store_.recognise_server(session_.account().welcome()->fingerprint.value_or(""));
    open_games_.update_followed();
}

void Client::on_halted() {
    // The seat was the account's. After a kick it is still the player's to come back to.
    if (session_.login().dismissal() == proto::Dismissal::LoggedOut) leave_table();
    listener_.on_halted();
}

void Client::on_paired(const std::string& code) {
    take_seat(code);
    listener_.on_paired();
}

void Client::on_room_changed(Room& room) {
    if (&room != table_) return open_games_.on_followed_room_changed(room);
    if (room.view()) recorder_.follow(*room.view());
    open_games_.on_table_changed(room, recorder_.key());
    if (second_) second_->on_first_players_room_changed(room);
}

}  // namespace gomoku::client
