#include "client/desktop/app.hpp"

#include <cmath>
#include <utility>

#include "client/desktop/assets/assets.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/wording.hpp"
#include "client/desktop/ui/picture_file.hpp"
#include "client/text/catalogue.hpp"
#include "proto/text.hpp"

namespace gomoku::client {
namespace {

ScreenPtr unusable_data_dialog(Venue venue, const std::filesystem::path& folder) {
    const Question question{tr("The game could not be started"),
                            tr("The files in {0} cannot be used, and may be damaged. You can set them aside: "
                               "their unfinished games end, but My games keeps the moves.",
                               shown_text(folder.string(), 4096)),
                            tr("Set it aside and start afresh")};
    return confirm_dialog(question, [venue](App& app) {
        const auto kept = app.profile.set_server_aside(venue);
        app.toast(kept ? tr("It is kept as {0}. You can start a game now.", kept->filename().string())
                       : tr("The folder could not be renamed."));
    });
}

bool is_steering(ui::Key key) {
    using enum ui::Key;
    return key == Left || key == Right || key == Up || key == Down || key == Escape;
}

}  // namespace

App::App(Profile& own_profile, ui::Clipboard& clipboard, std::string host_address, double display_scale)
    : profile(own_profile),
      ui(clipboard),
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

bool App::is_awaited() const {
    return visit && visit->venue() != Venue::Pair && visit->session().room() &&
           visit->session().room()->my_turn();
}

bool App::is_playing() const {
    if (!visit) return false;
    const auto& room = visit->session().room();
    return room && room->seat() && room->turn() != nullptr;
}

void App::sound(Cue cue) {
    if (profile.preferences.sound) speaker_.play(cue);
}

bool App::pump(Millis now) {
    const bool changed = visit && visit->pump(now);
    if (visit && visit->session().room()) {
        const Session& session = visit->session();
        for (const Cue cue :
             cues_.look(*session.room(), session.welcome()->player.id, visit->venue() == Venue::Pair, now))
            sound(cue);
    } else {
        cues_ = {};
    }
    const auto problems = profile.take_problems();
    for (const std::string& problem : problems)
        open_dialog(message_dialog(tr("A problem with a file"), problem));
    const auto failure = std::exchange(job_failure(), std::nullopt);
    if (failure) toast(tr("That could not be finished: {0}", shown_text(*failure)));
    return take_backdrop() || changed || failure || !problems.empty();
}

void App::take_keys() {
    if (dialogs_.empty() && ui.take_key(ui::Key::Comma, true)) open_dialog(settings_dialog());
    if (!ui.take_key(ui::Key::M, true)) return;
    profile.preferences.sound = !profile.preferences.sound;
    profile.save();
    toast(profile.preferences.sound ? tr("Sound is on.") : tr("Sound is off."));
}

/// A pairing can open the table in the middle of a word. The rest must neither place a stone nor be sent as
/// chat: it may be a password.
bool App::is_stray_typing(const ui::Input& input, Millis now) {
    using enum ui::Input::Kind;
    constexpr Millis pause{3000};
    const bool is_letter = input.kind == Text && input.text != " ";
    const bool is_typing = input.kind == Text || (input.kind == Key && !is_steering(input.key));
    if (input.kind == Press || (input.kind == Key && !is_typing) || (typed_at_ && now - *typed_at_ > pause)) {
        typed_at_.reset();
        typing_has_lost_its_field_ = false;
    }
    if (is_letter || (is_typing && typed_at_)) typed_at_ = now;
    return is_typing && typing_has_lost_its_field_;
}

void App::pass(const ui::Input& input, Millis now) {
    apply_preferences();
    if (visit && visit->session().has_pairings() && (typed_at_ || !dialogs_.empty())) {
        typing_has_lost_its_field_ = true;
        typed_at_ = now;
    }
    ui.begin(is_stray_typing(input, now) ? ui::Input{} : input, now);
    take_keys();
    if (visit) follow_visit();
    // Copies, since a screen may replace itself.
    const ScreenPtr screen = screen_;
    const ScreenPtr dialog = dialogs_.empty() ? nullptr : dialogs_.back();
    ui.set_inert(dialog != nullptr);
    screen->draw(*this);
    if (dialog) {
        ui.set_inert(false);
        ui.canvas.fill(ui.canvas.area(), ui.theme.shadow.faded(0.5));
        dialog->draw(*this);
    }
    if (!draw_toast(toast_, ui.theme.text, ui.theme.background))
        draw_toast(announcement_, ui.theme.accent, ui.theme.on_accent);
    ui.end();
    if (const auto step = std::exchange(postponed_, nullptr)) step(*this);
    if (std::exchange(going_home_, false)) end_visit();
    if (screen != screen_) profile.save();
    if (screen != screen_ || dialog != (dialogs_.empty() ? nullptr : dialogs_.back()))
        ui.redraw_in(Millis{0});
}

void App::go(ScreenPtr screen) {
    screen_ = std::move(screen);
    toast_ = {};
    ui.set_focus("");
}

void App::go_home() {
    going_home_ = true;
    go(home_screen(*this));
}

void App::return_to_a_game_in_play() {
    if (visit && visit->session().room() && visit->session().room()->turn() != nullptr) go(table_screen());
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

void App::toast(std::string text) {
    toast_ = {std::move(text), ui.now() + Millis{4500}, ui.now() + Millis{1000}};
}

bool App::draw_toast(Toast& toast, ui::Rgba face, ui::Rgba ink) {
    if (toast.text.empty() || ui.now() >= toast.until) return false;
    ui.redraw_in(toast.until - ui.now());
    const double width = std::min(ui::text_width(ui, toast.text, ui::font::strong), 600.0);
    const double height = ui::text_height(ui, toast.text, ui::font::strong, width);
    const ui::Rect box{(ui.canvas.area().w - width) / 2 - 18, 8, width + 36, height + 18};
    if (ui.now() >= toast.gives_way && ui.pointer_moved() && box.contains(ui.pointer()))
        toast.until = ui.now();
    ui.canvas.fill(box, face, 18);
    ui::label(ui, box.inset(18, 0), toast.text, ui::font::strong, ink, ui::Align::Centre, 0);
    return true;
}

void App::end_visit() {
    awaited_.clear();
    announcement_ = {};
    visit.reset();
    profile.come_back();
}

bool App::start_visit(Destination destination, const std::optional<UnfinishedGame>& game) {
    end_visit();
    if (game && !profile.take_over(*game)) {
        toast(tr("Another window has that game now."));
        return false;
    }
    const Venue venue = destination.venue;
    if (destination.venue == Venue::Hosted) destination.link.host = host_address_;
    try {
        visit = std::make_unique<Visit>(std::move(destination), profile, player_name());
    } catch (const UnusableData&) {
        open_dialog(unusable_data_dialog(venue, profile.server_folder(venue)));
    } catch (const std::exception& error) {
        open_dialog(message_dialog(tr("The game could not be started"), error.what()));
    }
    return visit != nullptr;
}

void App::join(const Link& link) {
    if (start_visit({Venue::Remote, link}, profile.game_at(link)))
        go(link.code.empty() ? lobby_screen() : table_screen());
}

std::string App::player_name() const {
    const std::string name = proto::clean_text(LineEditor(longest_name, profile.name()).text());
    return name.empty() ? tr("Guest") : name;
}

}  // namespace gomoku::client
