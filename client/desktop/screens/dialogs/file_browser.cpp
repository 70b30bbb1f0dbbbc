#include "client/desktop/screens/dialogs/file_browser.hpp"

#include <glib.h>

#include <tuple>
#include <utility>

#include "client/desktop/screens/wording.hpp"
#include "client/text/file_wording.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
namespace fs = std::filesystem;

constexpr std::size_t most_entries = 20'000;

class FileBrowser : public Screen {
public:
    explicit FileBrowser(FileRequest request) : request_(std::move(request)) {
        list(question().folder);
        name_.set_text(question().new_name);
        name_.select_all();
    }

    void draw(App& app) override {
        Ui& ui = app.ui;
        if (!std::exchange(drawn_, true)) ui.set_focus("file.name");
        Rect area = dialog_frame(app, question().title, 660, 480);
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
        if (question().is_saving() && question().kinds.size() > 1) draw_kinds(ui, foot.inset(0, 3));
        draw_paste_button(app, request_, foot);
        if (button(ui, "dialog.no", no, tr("Cancel")) || ui.take_key(Key::Escape)) app.close_dialog();
        const bool named = !name_.text().empty();
        if (button(ui, "dialog.yes", yes, question().is_saving() ? tr("Save") : tr("Open"), Look::Primary,
                   named) ||
            (entered && named))
            use(app, typed_path());
    }

private:
    struct Entry {
        bool is_file;
        std::string order;
        fs::path path;
    };

    const FileQuestion& question() const { return request_.question; }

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
        problem_ = error ? tr("This folder cannot be read: {0}", file_message(error)) : "";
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
        question().is_saving() ? name_.set_text(picked->path.filename().string()) : use(app, picked->path);
    }

    void draw_kinds(Ui& ui, Rect row) {
        fs::path name = name_.text();
        const FileKind* named = question().kind_of(name);
        const auto id_of_kind = [](const FileKind& kind) { return kind.extensions.front().substr(1); };
        std::vector<Option> options;
        options.reserve(question().kinds.size());
        for (const FileKind& kind : question().kinds) options.push_back({id_of_kind(kind), kind.name});
        std::string extension = id_of_kind(named != nullptr ? *named : question().kinds.front());
        if (!choice(ui, "format", row, options, static_cast<int>(options.size()), extension)) return;
        if (named != nullptr) name.replace_extension();
        name_.set_text(name.string() + "." + extension);
    }

    fs::path typed_path() const {
        const std::string& text = name_.text();
        return text.starts_with("~/") ? fs::path(g_get_home_dir()) / text.substr(2) : folder_ / text;
    }

    void use(App& app, fs::path path) {
        std::error_code error;
        if (fs::is_directory(path, error)) {
            name_.set_text("");
            return list(path);
        }
        app.profile.preferences.folder = path.parent_path();
        if (!question().is_saving()) return finish(app, path);
        if (question().kind_of(path) == nullptr) path += question().kinds.front().extensions.front();
        confirm_replacing(app, path, [this, path](App& same) { finish(same, path); });
    }

    void finish(App& app, const fs::path& path) {
        const auto problem = request_.use(app, path);
        problem_ = problem.value_or("");
        if (!problem) app.close_dialog(*this);
    }

    FileRequest request_;
    fs::path folder_;
    std::vector<Entry> entries_;
    LineEditor name_{4096};
    std::string problem_;
    double offset_ = 0;
    bool drawn_ = false;
};

}  // namespace

ScreenPtr file_browser(FileRequest request) {
    return std::make_shared<FileBrowser>(std::move(request));
}

}  // namespace gomoku::client
