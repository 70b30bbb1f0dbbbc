#include "client/desktop/screens/dialogs/file_chooser.hpp"

#include "client/desktop/screens/dialogs/file_browser.hpp"
#include "client/desktop/screens/dialogs/file_portal.hpp"
#include "client/storage/job.hpp"

namespace gomoku::client {
namespace {

/// Some desktops leave the name as it was when the player picks another kind of file, or add no extension.
std::filesystem::path path_to_save(const FileQuestion& question, const PortalAnswer& answer) {
    const FileKind* usual = &question.kinds.front();
    const auto picked = std::ranges::find(question.kinds, answer.kind, &FileKind::name);
    const FileKind* kind = picked == question.kinds.end() ? usual : &*picked;
    const FileKind* named = question.kind_of(answer.path);
    std::filesystem::path path = answer.path;
    if (named == nullptr) return path += kind->extensions.front();
    return named == usual && kind != usual ? path.replace_extension(kind->extensions.front()) : path;
}

/// Stands in the window while the desktop's dialog is open, and closes that when it is itself closed.
class FileChooser : public Screen {
public:
    FileChooser(const App& app, FileRequest request) : request_(std::move(request)) {
        asking_.start([question = request_.question, window = app.window_id](const std::stop_token& stop) {
            return ask_portal(question, window, stop);
        });
    }

    void draw(App& app) override {
        if (const auto answer = asking_.take()) return follow(app, *answer);
        ui::Ui& ui = app.ui;
        if (!opened_) opened_ = ui.now();
        // Where there is no portal that is known at once, and this should not flash by.
        const bool early = ui.now() < *opened_ + Millis{300};
        ui.redraw_in(Millis{early ? 16 : 100});
        if (ui.take_key(ui::Key::Escape)) return app.close_dialog();
        if (early) return;
        ui::Rect area = dialog_frame(app, request_.question.title, 400, 88);
        ui::Rect buttons = area.cut_bottom(40, 24);
        label(ui, area, tr("Choose the file in the other window."), ui::font::body, ui.theme.quiet);
        if (button(ui, "file.cancel", buttons.cut_right(104), tr("Cancel"))) return app.close_dialog();
        draw_paste_button(app, request_, buttons);
    }

private:
    void follow(App& app, const PortalAnswer& answer) const {
        app.close_dialog();
        if (answer.outcome == PortalAnswer::Outcome::NoPortal) return app.open_dialog(file_browser(request_));
        if (answer.outcome == PortalAnswer::Outcome::Cancelled) return;
        const auto path =
            request_.question.is_saving() ? path_to_save(request_.question, answer) : answer.path;
        const auto use = [request = request_, path](App& same) {
            same.profile.preferences.folder = path.parent_path();
            if (const auto problem = request.use(same, path))
                same.open_dialog(message_dialog(request.question.title, *problem));
        };
        // The desktop has asked about replacing only the name that it gave.
        path == answer.path ? use(app) : confirm_replacing(app, path, use);
    }

    FileRequest request_;
    Job<PortalAnswer> asking_;
    std::optional<Millis> opened_;
};

}  // namespace

ScreenPtr file_chooser(const App& app, FileRequest request) {
    return std::make_shared<FileChooser>(app, std::move(request));
}

}  // namespace gomoku::client
