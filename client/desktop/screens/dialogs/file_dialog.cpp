#include <array>
#include <cstdlib>
#include <ctime>
#include <tuple>
#include <utility>

#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/wording.hpp"
#include "client/desktop/ui/picture_file.hpp"
#include "client/text/file_wording.hpp"
#include "common/records/write.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
namespace fs = std::filesystem;
using SharedGames = std::shared_ptr<const std::vector<records::Record>>;

constexpr std::size_t most_entries = 20'000;

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr && *home == '/' ? home : "/";
}

std::string dated_name() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    std::array<char, 64> name{};
    std::strftime(name.data(), name.size(), "gomoku-%Y-%m-%d-%H%M.sgf", localtime_r(&now, &local));
    return name.data();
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

bool names_a_picture(const fs::path& path) {
    return path.extension() == ".png" || path.extension() == ".PNG";
}

bool names_a_format(const fs::path& path) {
    return records::format_to_write(path) || names_a_picture(path);
}

enum class Purpose : std::uint8_t { OpenGame, SaveGame, Background };

class FileDialog : public Screen {
public:
    FileDialog(const App& app, Purpose purpose, SharedGames games = {}, BoardScene position = {})
        : purpose_(purpose), games_(std::move(games)), position_(std::move(position)) {
        std::error_code error;
        const fs::path last = app.profile.preferences.folder;
        list(fs::is_directory(last, error) ? last : home_folder());
        if (games_) name_.set_text(dated_name());
        name_.select_all();
    }

    void draw(App& app) override {
        Ui& ui = app.ui;
        if (!std::exchange(drawn_, true)) ui.set_focus("file.name");
        Rect area = dialog_frame(app, title(), 660, 480);
        Rect place = area.cut_top(34, 8);
        if (icon_button(ui, "file.up", place.cut_left(34, 8), Icon::Up, tr("Up one folder"),
                        folder_.has_relative_path()))
            list(folder_.parent_path());
        label(ui, place, shown_text(folder_.string(), 4096), font::body, ui.theme.quiet);
        Rect foot = area.cut_bottom(40, 4);
        const Rect note = area.cut_bottom(26, 2);
        const Rect name_box = area.cut_bottom(40, 12);
        draw_entries(app, area);
        const bool entered = text_field(ui, "file.name", name_box, name_, tr("A file's name or path"));
        label(ui, note, problem_, font::small, ui.theme.danger);

        const Rect yes = foot.cut_right(104, 8);
        const Rect no = foot.cut_right(104, 24);
        if (games_) {
            draw_formats(ui, foot.inset(0, 3));
        } else if (purpose_ == Purpose::OpenGame &&
                   button(ui, "file.paste", foot.cut_left(button_width(ui, tr("Paste a game"))),
                          tr("Paste a game"))) {
            app.close_dialog();
            study_clipboard(app);
        }
        if (button(ui, "dialog.no", no, tr("Cancel")) || ui.take_key(Key::Escape)) app.close_dialog();
        const bool named = !name_.text().empty();
        if (button(ui, "dialog.yes", yes, games_ ? tr("Save") : tr("Open"), Look::Primary, named) ||
            (entered && named))
            use(app, typed_path());
    }

private:
    struct Entry {
        bool is_file;
        std::string order;
        fs::path path;
    };

    std::string title() const {
        if (purpose_ == Purpose::Background) return tr("Choose a background picture");
        return games_ ? tr("Save the game") : tr("Open a game");
    }

    void list(const fs::path& folder) {
        folder_ = folder.lexically_normal();
        if (!folder_.has_filename()) folder_ = folder_.parent_path();
        entries_.clear();
        offset_ = 0;
        std::error_code error;
        for (fs::directory_iterator at(folder_, error), end;
             !error && at != end && entries_.size() < most_entries; at.increment(error)) {
            std::string name = at->path().filename();
            std::error_code ignored;
            const bool is_file = at->is_regular_file(ignored);
            if (name.starts_with('.') || (!is_file && !at->is_directory(ignored))) continue;
            for (char& c : name) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
            entries_.push_back({is_file, std::move(name), at->path()});
        }
        std::ranges::sort(entries_, {},
                          [](const Entry& entry) { return std::tie(entry.is_file, entry.order); });
        problem_ = error ? tr("This folder cannot be read: {0}", file_message(error.message())) : "";
    }

    void draw_entries(App& app, const Rect& box) {
        Ui& ui = app.ui;
        ui.canvas.fill(box, ui.theme.well, control_radius);
        if (entries_.empty())
            label(ui, box, tr("This folder is empty."), font::small, ui.theme.quiet, Align::Centre);
        std::optional<Entry> picked;
        rows(ui, "files", box.inset(4), static_cast<int>(entries_.size()), 32, offset_, [&](int i, Rect row) {
            const std::string name = shown_text(entries_[i].path.filename().string());
            const Touch touch = ui.touch("entry." + std::to_string(i), row, name);
            control_face(ui, touch, row, ui.theme.control.faded(0), 6);
            const Vec icon = row.cut_left(36).centre();
            entries_[i].is_file ? draw_icon(ui, Icon::File, icon, ui.theme.quiet)
                                : draw_icon(ui, Icon::Folder, icon, ui.theme.accent);
            label(ui, row, name, font::body, ui.theme.text);
            if (touch.clicked) picked = entries_[i];
        });
        if (!picked) return;
        if (!picked->is_file) return list(picked->path);
        games_ ? name_.set_text(picked->path.filename().string()) : use(app, picked->path);
    }

    void draw_formats(Ui& ui, Rect row) {
        fs::path name = name_.text();
        std::string extension = names_a_format(name) ? name.extension().string().substr(1) : "sgf";
        if (!choice(ui, "format", row,
                    {{"sgf", "SGF"}, {"psq", "Piskvork"}, {"txt", tr("Move list")}, {"png", tr("Picture")}},
                    4, extension))
            return;
        if (names_a_format(name)) name.replace_extension();
        name_.set_text(name.string() + "." + extension);
    }

    fs::path typed_path() const {
        const std::string& text = name_.text();
        return text.starts_with("~/") ? home_folder() / text.substr(2) : folder_ / text;
    }

    void use(App& app, fs::path path) {
        std::error_code error;
        if (fs::is_directory(path, error)) {
            name_.set_text("");
            return list(path);
        }
        app.profile.preferences.folder = path.parent_path();
        if (games_) return save(app, names_a_format(path) ? path : path += ".sgf");
        if (!fs::is_regular_file(path, error)) {
            problem_ = tr("There is no such file.");
            return;
        }
        app.close_dialog();
        if (purpose_ == Purpose::OpenGame) return study_file(app, path);
        app.profile.preferences.background = path;
    }

    void save(App& app, const fs::path& path) {
        const records::Writing writing = names_a_picture(path)
                                             ? records::Writing{picture_of(app, position_)}
                                             : records::write(*records::format_to_write(path), *games_);
        if (writing.error) {
            problem_ = tr("This format cannot hold the game: {0}", file_message(*writing.error));
            return;
        }
        const std::string name = shown_text(path.filename().string());
        const auto write = [this, path, name, writing](App& same) {
            if (const auto cause = records::save_file(path, writing.bytes)) {
                problem_ = tr("{0} could not be saved: {1}", name, file_message(*cause));
                return;
            }
            same.close_dialog();
            same.toast(tr("Saved as {0}", name));
            if (!writing.warnings.empty())
                same.open_dialog(message_dialog(tr("Saved, but only SGF holds everything"),
                                                file_messages(writing.warnings)));
        };
        std::error_code error;
        if (!fs::exists(fs::symlink_status(path, error))) return write(app);
        app.open_dialog(confirm_dialog(
            {tr("Replace the file?"), tr("{0} exists already. What it holds now will be lost.", name),
             tr("Replace"), Look::Danger},
            write));
    }

    Purpose purpose_;
    SharedGames games_;
    BoardScene position_;
    fs::path folder_;
    std::vector<Entry> entries_;
    LineEditor name_{4096};
    std::string problem_;
    double offset_ = 0;
    bool drawn_ = false;
};

}  // namespace

ScreenPtr open_file_dialog(const App& app) {
    return std::make_shared<FileDialog>(app, Purpose::OpenGame);
}

ScreenPtr background_dialog(const App& app) {
    return std::make_shared<FileDialog>(app, Purpose::Background);
}

ScreenPtr save_file_dialog(const App& app, std::shared_ptr<const std::vector<records::Record>> games,
                           BoardScene position) {
    return std::make_shared<FileDialog>(app, Purpose::SaveGame, std::move(games), std::move(position));
}

}  // namespace gomoku::client
