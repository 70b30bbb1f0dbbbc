#include "client/desktop/app.hpp"

#include <cmath>
#include <set>
#include <utility>

#include "client/desktop/assets/assets.hpp"
#include "client/desktop/screens/club.hpp"
#include "client/desktop/screens/learn/path.hpp"
#include "client/desktop/screens/tournaments/tournaments.hpp"
#include "client/desktop/ui/picture_file.hpp"
#include "client/session/games/engine_guard.hpp"
#include "client/storage/known_servers.hpp"
#include "client/text/catalogue.hpp"
#include "proto/text.hpp"

namespace gomoku::client {
namespace {

ScreenPtr unusable_data_dialog(Venue venue, const std::filesystem::path& folder, const std::string& why) {
    const Question question{tr("The game could not be started"),
                            tr("The files in {0} cannot be used, and may be damaged. You can set them aside: "
                               "their unfinished games end, but My games keeps the moves.",
                               shown_text(folder.string(), 4096)) +
                                "\n\n" + shown_text(why, 4096),
                            tr("Set it aside and start afresh")};
    return confirm_dialog(question, [venue](App& app) {
        const auto kept = app.profile.set_server_aside(venue);
        app.toast(kept ? tr("It is kept as {0}. You can start a game now.", kept->filename().string())
                       : tr("The folder could not be renamed."));
    });
}

}  // namespace

App::App(const Household& people, int person, Profile& own_profile, ui::Clipboard& clipboard,
         std::string host_address, double display_scale)
    : household(people),
      profile(own_profile),
      ui(clipboard),
      person_(person),
      host_address_(std::move(host_address)),
      display_scale_(display_scale) {
    apply_preferences();
    screen_ = home_screen(*this);
}

double App::wanted_scale() const {
    const int percent = profile.preferences.scale_percent;
    return percent == 0 ? display_scale_ : std::clamp(percent, 50, 400) / 100.0;
}

void App::resize(int width, int height) {
    size_ = {0, 0, width, height};
    const double most = std::min(width / least_area.x, height / least_area.y);
    const double roomy = std::floor(std::min(width / 1120.0, height / 760.0) * 8) / 8;
    const double wanted =
        profile.preferences.scale_percent == 0 ? std::max(roomy, display_scale_) : wanted_scale();
    ui.canvas.resize(width, height, std::max(0.25, std::min(most, wanted)));
}

void App::apply_preferences() {
    const Preferences& now = profile.preferences;
    if (applied_ == now) return;
    const auto before = std::exchange(applied_, now);
    ui.theme = ui::theme_of(now.theme);
    ui.reduced_motion = now.reduced_motion;
    if (!before || before->language != now.language) {
        const Language& language = language_of(now.language);
        use_catalogue(Catalogue(language, assets::translations(language.id)));
        ui.canvas.set_language(language.id);
    }
    if (before && before->scale_percent != now.scale_percent) resize(size_.w, size_.h);
    if (before && before->background == now.background) return;
    reading_backdrop_.cancel();
    if (now.background.empty()) return ui.backdrop.reset();
    reading_backdrop_.start(
        [path = now.background](const std::stop_token&) { return ui::read_picture(path); });
}

bool App::take_backdrop() {
    const auto picture = reading_backdrop_.take();
    if (!picture) return false;
    ui.backdrop = *picture;
    if (!ui.backdrop) {
        toast(tr("The background {0} is missing, or is not a picture that can be read.",
                 shown_text(std::filesystem::path(profile.preferences.background).filename().string())));
    }
    return true;
}

bool App::allows_engine(const records::Record& record) {
    std::set<std::string> unfinished;
    for (const UnfinishedGame& game : profile.keyring.unfinished) unfinished.insert(game.key);
    return may_analyse(record, server ? &client() : nullptr, profile.games().recent(unfinished));
}

bool App::admits_engine(const records::Record& record) {
    const bool allowed = allows_engine(record);
    if (!allowed) toast(no_engine_text());
    return allowed;
}

void App::sound(Cue cue) {
    if (profile.preferences.sound) speaker_.play(cue);
}

bool App::pump(Millis now) {
    now_ = now;
    const bool changed = server && server->pump(now);
    if (changed) {
        if (std::ranges::count(session().lobby().chat(), announced_line_, &proto::ChatLine::id) == 0)
            announcement_ = {};
        tell_of_unseen_chat();
        note_beaten_level(*this);
        follow_connection();
    }
    const auto problems = profile.take_problems();
    const bool recovered = retry_saving();
    for (const std::string& problem : problems)
        open_dialog(message_dialog(tr("A problem with a file"), problem));
    const auto failure = std::exchange(job_failure(), std::nullopt);
    if (failure) toast(tr("That could not be finished: {0}", shown_text(*failure)));
    return take_backdrop() || changed || recovered || failure || !problems.empty();
}

void App::tell_of_unseen_chat() {
    if (client().view() == nullptr || client().chat().empty()) return;
    const proto::ChatLine& line = client().chat().back();
    const bool is_new = std::exchange(last_chat_line_, line.id) != line.id;
    if (is_new && !screen_->shows_the_rooms_chat() && line.from.id != session().account().player().id)
        toast(tr("{0}: {1}", line.from.name, shown_text(line.text, 120)));
}

/// True when all is saved again.
bool App::retry_saving() {
    if (next_save_ && now_ >= *next_save_) profile.save();
    if (profile.has_unsaved()) {
        if (!next_save_ || now_ >= *next_save_) next_save_ = now_ + Millis{2000};
        return false;
    }
    if (!std::exchange(next_save_, std::nullopt)) return false;
    toast(tr("Everything is saved now."));
    return true;
}

void App::ask_to_close() {
    closed_ = profile.save_and_wait();
    if (closed_) return;
    const Question question{
        tr("Close without saving?"),
        tr("Some of your games, analysis, seats or settings still cannot be saved, and would be lost. "
           "Check that the disk is not full or read-only."),
        tr("Close anyway"), ui::Look::Danger};
    close_dialogs();
    profile.take_problems();
    open_dialog(confirm_dialog(question, [](App& app) { app.closed_ = true; }));
    ui.redraw_in(Millis{0});
}

void App::hand_over_to(int person) {
    if (!profile.save_and_wait())
        return toast(tr("The next player must wait until this window has saved its files."));
    successor_ = person;
    closed_ = true;
}

void App::take_keys() {
    if (dialogs_.empty() && ui.take_key(ui::Key::Comma, true)) open_dialog(settings_dialog());
    if (!ui.take_key(ui::Key::M, true)) return;
    profile.preferences.sound = !profile.preferences.sound;
    profile.save();
    toast(profile.preferences.sound ? tr("Sound is on.") : tr("Sound is off."));
}

void App::pass(const ui::Input& input, Millis now) {
    apply_preferences();
    now_ = now;
    ui.begin(typing_.is_stray(input, now) ? ui::Input{} : input, now);
    take_keys();
    // Copies, since a screen may replace itself.
    const ScreenPtr screen = screen_;
    const ScreenPtr dialog = dialogs_.empty() ? nullptr : dialogs_.back();
    ui.set_inert(dialog != nullptr);
    screen->draw(*this);
    if (server) draw_board_call(*this);
    if (dialog) {
        ui.set_inert(false);
        ui.canvas.fill(ui.canvas.area(), ui.theme.shadow.faded(0.5));
        dialog->draw(*this);
    }
    if (!toast_.draw(ui, ui.theme.text, ui.theme.background))
        announcement_.draw(ui, ui.theme.accent, ui.theme.on_accent);
    ui.end();
    if (const auto step = std::exchange(postponed_, nullptr)) step(*this);
    if (std::exchange(going_home_, false)) disconnect();
    if (screen != screen_) profile.save();
    if (screen != screen_ || dialog != (dialogs_.empty() ? nullptr : dialogs_.back()))
        ui.redraw_in(Millis{0});
}

void App::go(ScreenPtr screen) {
    if (screen_ != screen) screen_->hide();
    screen_ = std::move(screen);
    if (server) client().board_calls().hold(std::nullopt);
    toast_ = {};
    ui.set_focus("");
}

void App::go_home() {
    going_home_ = true;
    go(home_screen(*this));
}

void App::return_to_a_game_in_play() {
    const RoomView* view = server ? client().view() : nullptr;
    if (view != nullptr && (view->snapshot().study || (view->turn() != nullptr && !view->is_slow())))
        go(table_screen());
}

void App::open_dialog(ScreenPtr dialog) {
    dialogs_.push_back(std::move(dialog));
    ui.set_focus("");
}

void App::close_dialog() {
    if (!dialogs_.empty()) dialogs_.pop_back();
}

void App::close_dialog(const Screen& dialog) {
    std::erase_if(dialogs_, [&](const ScreenPtr& open) { return open.get() == &dialog; });
}

void App::after_this_pass(std::function<void(App&)> step) {
    postponed_ = std::move(step);
    ui.redraw_in(Millis{0});
}

void App::toast(std::string text) {
    toast_ = {std::move(text), now_ + Millis{4500}, now_ + Millis{1000}};
    ui.redraw_in(Millis{0});
}

void App::on_notice(const Notice& notice) {
    const auto* announced = std::get_if<notice::Announcement>(&notice);
    if (announced != nullptr) {
        announced_line_ = announced->line.id;
        announcement_ = {notice_text(notice), now_ + Millis{15'000}, now_ + Millis{2000}};
        toast_ = {};
    } else {
        toast(notice_text(notice));
    }
    if (announced != nullptr || std::holds_alternative<notice::Challenged>(notice) ||
        std::holds_alternative<notice::Resuming>(notice))
        sound(Cue::Chat);
}

void App::on_paired() {
    typing_.interrupt(!dialogs_.empty(), now_);
    close_dialogs();
    go(table_screen());
    sound(Cue::Chat);
}

void App::on_halted() {
    const Login& login = session().login();
    if (login.dismissal()) {
        close_dialogs();
        go(client().table() != nullptr ? table_screen() : lobby_screen());
    } else if (login.refusal() == proto::ErrorCode::PrivateServer && dialogs_.empty()) {
        open_dialog(server_password_dialog());
    }
}

void App::disconnect() {
    announcement_ = {};
    server.reset();
    profile.come_back();
}

bool App::connect(Destination destination, const std::optional<UnfinishedGame>& game) {
    disconnect();
    if (game && !profile.take_over(*game)) {
        toast(profile.has_unsaved() ? tr("That game must wait until this window has saved its files.")
                                    : tr("Another window has that game now."));
        return false;
    }
    const Venue venue = destination.venue;
    if (destination.venue == Venue::Hosted) destination.link.host = host_address_;
    try {
        ClientListener& listener = *this;
        server = std::make_unique<ServerConnection>(destination, profile, player_name(), listener);
    } catch (const UnusableData& error) {
        open_dialog(unusable_data_dialog(venue, profile.server_folder(venue), error.what()));
    } catch (const std::exception& error) {
        open_dialog(message_dialog(tr("The game could not be started"), error.what()));
    }
    return server != nullptr;
}

bool App::join_typed(const std::string& text) {
    const auto link = parse_link(text);
    const auto guess = https_guess(text);
    if (!link) return false;
    if (!guess) {
        join(*link);
    } else if (has_met(profile.keyring, *guess) && !has_met(profile.keyring, *link)) {
        // Nothing that turns up at the other port may pass for a first visit.
        join(*guess);
    } else {
        join({.venue = Venue::Remote,
              .link = *link,
              .certainty = net::Certainty::GuessFollows,
              .typed = text});
    }
    return true;
}

void App::follow_connection() {
    if (const auto typed = server->text_to_guess_from()) {
        return join({.venue = Venue::Remote,
                     .link = https_guess(*typed).value(),
                     .certainty = net::Certainty::Guess,
                     .typed = *typed});
    }
    const auto news = server->internet().take_news();
    if (news == InternetHosting::News::LinkChanged) server->set_new_address(true);
    // Before the game, the invitation is on show and says why.
    if (news == InternetHosting::News::Failed && client().view() != nullptr &&
        client().view()->snapshot().game)
        toast(tr("The internet cannot reach this game. Press Invite to see why."));
}

void App::join(const Destination& destination) {
    const Link& link = destination.link;
    const auto game = profile.game_at(link);
    // A friend who follows a link has had no reason to give a name, and their clock may start at once.
    if (!link.code.empty() && !game && profile.name().empty() && !has_met(profile.keyring, link))
        return with_a_name(*this, [destination](App& app) { app.join(destination); });
    const auto go_there = [destination, game](App& app, bool is_successor) {
        Destination chosen = destination;
        chosen.is_successor = is_successor;
        if (!app.connect(chosen, game)) return;
        if (!chosen.link.tournament.empty()) return app.go(tournament_screen(chosen.link.tournament));
        app.go(chosen.link.code.empty() ? lobby_screen() : table_screen());
    };
    const TokenKeeper tokens(profile.keyring, address_of(link));
    if (link.fingerprint.empty() || !tokens.would_leave_a_token(link.fingerprint, game))
        return go_there(*this, false);
    const Question question{
        .title = tr("Is this the same server?"),
        .text =
            tr("You have played at {0} before, but this link names another certificate. If the same server "
               "has a new one, you keep your name and seats there. Any other must not learn who you were.",
               shown_address(link)),
        .yes = tr("The same server"),
        .other = tr("Another one")};
    open_dialog(confirm_dialog(
        question, [go_there](App& app) { go_there(app, true); },
        [go_there](App& app) { go_there(app, false); }));
}

std::string App::player_name() const {
    const std::string name = proto::clean_text(LineEditor(longest_name, profile.name()).text());
    return name.empty() ? tr("Guest") : name;
}

}  // namespace gomoku::client
