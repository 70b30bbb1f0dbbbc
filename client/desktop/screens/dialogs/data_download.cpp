#include "client/desktop/screens/club.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

std::string download_problem(proto::ErrorCode code) {
    if (code == proto::ErrorCode::UnknownType) return tr("This server is too old to hand out your data.");
    if (code == proto::ErrorCode::TooLong) return tr("There is more data than this window can save.");
    return tr("Your data could not be fetched, and nothing was saved. {0}", error_text(code));
}

/// Stands in the window until all has come.
class DataDownloadDialog : public Screen {
public:
    void draw(App& app) override {
        Ui& ui = app.ui;
        DataDownload& download = app.session().data_download();
        Rect area = dialog_frame(app, tr("Download my data"), 400, 88);
        Rect buttons = area.cut_bottom(40, 24);
        label(ui, area,
              app.session().login().greeted() ? tr("{0} kB so far…", download.bytes_so_far() / 1000)
                                              : tr("Waiting for the server…"),
              font::body, ui.theme.quiet);
        if (button(ui, "download.cancel", buttons.cut_right(104), tr("Cancel")) || ui.take_key(Key::Escape)) {
            download.cancel();
            app.close_dialog();
        }
    }
};

}  // namespace

ScreenPtr data_download_dialog(App& app) {
    auto dialog = std::make_shared<DataDownloadDialog>();
    app.session().data_download().start([&app,
                                         weak = std::weak_ptr(dialog)](const Response<std::string>& data) {
        // A game that begins meanwhile closes every dialog, and is not to be interrupted.
        const auto open = weak.lock();
        if (!open) return;
        app.close_dialog(*open);
        app.open_dialog(data.reply ? save_data_dialog(app, std::make_shared<std::string>(*data.reply))
                                   : message_dialog(tr("Download my data"), download_problem(data.error)));
    });
    return dialog;
}

}  // namespace gomoku::client
