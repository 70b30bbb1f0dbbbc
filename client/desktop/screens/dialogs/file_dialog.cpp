#include <fmt/chrono.h>
#include <glib.h>

#include <ctime>
#include <utility>

#include "client/desktop/screens/dialogs/file_chooser.hpp"
#include "client/desktop/screens/wording.hpp"
#include "client/desktop/ui/picture_file.hpp"
#include "client/storage/folders.hpp"
#include "client/text/file_wording.hpp"
#include "common/files/save_file.hpp"
#include "common/records/write.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
namespace fs = std::filesystem;

fs::path last_folder(const App& app) {
    std::error_code error;
    const fs::path last = app.profile.preferences.folder;
    return fs::is_directory(last, error) ? last : g_get_home_dir();
}

std::string dated_name() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    return fmt::format("gomoku-{:%Y-%m-%d-%H%M}.sgf", *localtime_r(&now, &local));
}

std::string picture_of(const App& app, BoardScene position) {
    position.still = true;
    position.ornament = false;
    position.ghost.reset();
    Ui sheet(app.ui.clipboard);
    sheet.theme = app.ui.theme;
    sheet.canvas.resize(1200, 1200, 1.5);
    sheet.begin({}, Millis{0});
    sheet.canvas.fill(sheet.canvas.area(), sheet.theme.board_dark);
    BoardView().draw(sheet, sheet.canvas.area(), position);
    sheet.canvas.paint();
    return png_of(sheet.canvas.pixels());
}

FileRequest request_to_open(const App& app, std::string title, FileKind kind,
                            void (*use)(App&, const fs::path&)) {
    return {{std::move(title), last_folder(app), {std::move(kind), {tr("All files")}}},
            [use](App& same, const fs::path& path) -> std::optional<std::string> {
                std::error_code error;
                if (!fs::is_regular_file(path, error)) return tr("There is no such file.");
                use(same, path);
                return std::nullopt;
            }};
}

/// Says that the file is saved, or returns why it is not.
std::optional<std::string> tell_of_saving(App& app, const fs::path& path,
                                          const std::optional<records::Notice>& failure) {
    const std::string name = shown_text(path.filename().string());
    if (failure) return tr("{0} could not be saved: {1}", name, file_message(*failure));
    app.toast(tr("Saved as {0}", name));
    return std::nullopt;
}

std::optional<std::string> save_writing(App& app, const fs::path& path, const records::Writing& writing) {
    if (writing.error) return tr("This format cannot hold the game: {0}", file_message(*writing.error));
    if (auto problem = tell_of_saving(app, path, files::save_file(path, writing.bytes))) return problem;
    if (!writing.warnings.empty())
        app.open_dialog(
            message_dialog(tr("Saved, but only SGF holds everything"), file_messages(writing.warnings)));
    return std::nullopt;
}

}  // namespace

ScreenPtr open_file_dialog(const App& app) {
    FileRequest request =
        request_to_open(app, tr("Open a game"), {tr("Games"), {".sgf", ".psq", ".lib", ".pos", ".txt"}},
                        [](App& same, const fs::path& path) { study_file(same, path); });
    request.offers_paste = true;
    return file_chooser(app, std::move(request));
}

ScreenPtr background_dialog(const App& app) {
    const auto use = [](App& same, const fs::path& path) { same.profile.preferences.background = path; };
    return file_chooser(app,
                        request_to_open(app, tr("Choose a background picture"),
                                        {tr("Picture"), {".png", ".jpg", ".jpeg", ".gif", ".bmp"}}, use));
}

ScreenPtr save_data_dialog(const App& app, std::shared_ptr<const std::string> json) {
    const auto save = [json = std::move(json)](App& same, const fs::path& path) {
        return tell_of_saving(same, path, save_private_file(path, *json));
    };
    return file_chooser(
        app, {{tr("Save your data"), last_folder(app), {{"JSON", {".json"}}}, "gomoku-data.json"}, save});
}

ScreenPtr save_text_dialog(const App& app, std::string title, std::string kind, std::string file_name,
                           std::shared_ptr<const std::string> text) {
    const auto save = [text = std::move(text)](App& same, const fs::path& path) {
        return tell_of_saving(same, path, files::save_file(path, *text));
    };
    FileKind type{std::move(kind), {fs::path(file_name).extension().string()}};
    return file_chooser(
        app, {{std::move(title), last_folder(app), {std::move(type)}, std::move(file_name)}, save});
}

ScreenPtr save_file_dialog(const App& app, std::shared_ptr<const std::vector<records::Record>> games,
                           BoardScene position) {
    FileQuestion question{
        tr("Save the game"),
        last_folder(app),
        {{"SGF", {".sgf"}}, {"Piskvork", {".psq"}}, {tr("Move list"), {".txt"}}, {tr("Picture"), {".png"}}},
        dated_name()};
    auto save = [games = std::move(games), position = std::move(position)](App& same, const fs::path& path) {
        const auto format = records::format_to_write(path);
        return save_writing(
            same, path,
            format ? records::write(*format, *games) : records::Writing{picture_of(same, position)});
    };
    return file_chooser(app, {std::move(question), std::move(save)});
}

}  // namespace gomoku::client
