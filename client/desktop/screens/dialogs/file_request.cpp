#include "client/desktop/screens/dialogs/file_request.hpp"

#include "client/desktop/screens/wording.hpp"

namespace gomoku::client {

void confirm_replacing(App& app, const std::filesystem::path& path, std::function<void(App&)> step) {
    std::error_code error;
    if (!std::filesystem::exists(std::filesystem::symlink_status(path, error))) return step(app);
    const Question question{
        tr("Replace the file?"),
        tr("{0} exists already. What it holds now will be lost.", shown_text(path.filename().string())),
        tr("Replace"), ui::Look::Danger};
    app.open_dialog(confirm_dialog(question, std::move(step)));
}

void draw_paste_button(App& app, const FileRequest& request, ui::Rect& row) {
    if (!request.offers_paste) return;
    const std::string words = tr("Paste a game");
    if (!ui::button(app.ui, "file.paste", row.cut_left(ui::button_width(app.ui, words)), words)) return;
    app.close_dialog();
    study_clipboard(app);
}

}  // namespace gomoku::client
